"""Players that see only a view, and matches between them. Standard library only."""
