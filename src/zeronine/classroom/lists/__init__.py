"""Class lists: reading them, and keeping a class in step with one. Start at `roster.py`."""
