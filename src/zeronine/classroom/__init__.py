"""Classes and their lists."""
