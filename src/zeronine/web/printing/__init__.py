"""The print page, and worksheets from what a child missed."""
