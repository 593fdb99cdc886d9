"""The teacher's pages. Every route here reaches a class through `access`."""
