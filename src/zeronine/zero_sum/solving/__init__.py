"""Listing the plays in a Zero-Sum position, and grading how hard each is to see.

Nothing here knows of seats or turns, or says anything to a child.
"""
