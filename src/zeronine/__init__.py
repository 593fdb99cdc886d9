"""Zero-Sum and Get 9, two arithmetic card games for children."""

from zeronine import get9, zero_sum

__all__ = ["get9", "zero_sum"]
