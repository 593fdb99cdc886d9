"""The server host: it mounts `pages/`, and adds the table API, invitations and classes.

Start at `app.py`. Cookies, limits, sockets and worker processes belong here. Use cases and queries
do not: a route calls `home/` or `classroom/`.
"""
