"""A whole game of Get 9: setting it up, its turns, what a seat sees and what the table is told.

Nothing here chooses a move, or helps with one.
"""
