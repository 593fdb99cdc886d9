"""A whole game of Zero-Sum: setting it up, its turns, what a seat sees and what the table is told.

Nothing here chooses a move, or helps with one.
"""
