"""Teachers' accounts, their classes and lists, lessons, and reports.

Start at `school.py`. These use cases wrap those of `home/`, which never knows of them, and query
`store/` directly, since only a server has classes. No HTTP or HTML belongs here.
"""
