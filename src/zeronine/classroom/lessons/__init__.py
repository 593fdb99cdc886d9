"""Lessons: planning one, running it, and watching it."""
