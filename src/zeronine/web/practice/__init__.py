"""The coach away from a table: puzzles, reviews, real cards and progress."""
