"""Three units of lessons, as data. Start at `shape.py`; `catalogue.py` lists them."""
