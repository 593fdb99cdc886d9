"""The pages of a pupil: in a lesson, at a station, or signed in by a card."""
