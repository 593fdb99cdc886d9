"""What counts as a play in Get 9: the cards, dice and options, the notation, and the referee.

Nothing here searches for a play, or knows whose turn it is.
"""
