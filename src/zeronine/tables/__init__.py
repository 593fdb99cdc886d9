"""Seats, prompts, clocks and aids around a game.

Only `runner`, `upkeep`, `thinking`, `workers`, `presence` and `roll` touch the world. The rest is
pure.
"""
