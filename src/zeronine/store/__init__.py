"""SQLite and PostgreSQL: the schema, the queries, and home's ports on top of them.

`adapters.py` is what home uses. `classroom/` runs the other queries through `store.py`. What to
store, and when, is decided by those two, never here.
"""
