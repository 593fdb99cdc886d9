"""The pure table: seats, prompts, clocks and the coach around a game, as a log and a view.

Start at `table.py`. Time and chance come in as arguments, and what to store goes out as an
`Outcome`. Storing it, and waking whoever waits, belong to `home/`. Standard library only.
"""
