"""The pages of home play: their templates, scripts and styles. Only Jinja is needed to render them.

A page that only a server can offer, such as an invitation or a teacher's, belongs in `web`.
"""
