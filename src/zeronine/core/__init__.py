"""What a game is to shared code, and what every game shares.

Start at `game.py`: a `Game` has eight parts, each described in the module of its name. They deal in
the types of `state.py`, `play.py`, `verdict.py` and `phrase.py`. `record.py` holds a whole game,
and `stages.py` describes a game's regions of the trail.

Nothing here knows a particular game, a table or a learner. Standard library only.
"""
