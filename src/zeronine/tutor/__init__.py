"""Hints, reviews, puzzles and what a learner has practised. Standard library only.

Start at `turns.py`, which sums up an attempt, or at `practice.py`, which runs a learner's puzzles.
"""
