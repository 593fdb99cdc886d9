"""The trail: its stages in order, their puzzles, and where a learner stands on it."""
