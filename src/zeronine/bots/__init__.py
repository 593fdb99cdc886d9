"""Players that see only a view, and whole games between them.

A bot plays any game through its parts: one game's strategy belongs in that game's `expert.py`, and
when a bot moves belongs in `tables`. Chance is passed in. Standard library only.
"""
