"""Helping a child with Get 9: hints, slips, number facts, and what puzzles are made from.

It all works from one view or one play. What a learner has done before belongs in `tutor`.
"""
