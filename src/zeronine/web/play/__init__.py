"""Getting to a table and playing at it, by page or by API."""
