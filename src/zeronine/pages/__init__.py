"""Home's pages: one table of routes, with their templates, scripts and styles.

Start at `routes.py`. A route reads its `Request`, calls a use case of `home/`, and gives a `Reply`.
Any host can mount the table, so nothing here knows a web framework, a store or a class. Jinja is
the only library.
"""
