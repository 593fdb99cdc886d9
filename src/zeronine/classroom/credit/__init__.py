"""Putting right work that is under the wrong name. Start at `corrections.py`."""
