"""Builds the site that needs no server. `parts.py` gathers, and `writing.py` writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "src" / "zeronine"
NODE_MODULES = ROOT / "node_modules"
