"""What counts as a play in Zero-Sum: the cards and options, the notation, and the referee.

Nothing here searches for a play, or knows whose turn it is.
"""
