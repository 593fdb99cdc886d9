"""Teachers' accounts, their classes and lists, lessons, and reports."""
