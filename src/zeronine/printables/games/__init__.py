"""One module for each game, named after it, that holds its `DESIGN`."""
