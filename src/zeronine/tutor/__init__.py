"""Hints, reviews, puzzles and what a learner has practised. Standard library only."""
