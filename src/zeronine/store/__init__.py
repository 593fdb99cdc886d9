"""Schema, migrations and queries. Knows no game logic."""
