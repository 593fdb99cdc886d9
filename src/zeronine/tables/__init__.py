"""Seats, prompts, clocks and aids around a game. All but the runner is pure."""
