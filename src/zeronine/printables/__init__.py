"""Kits, worksheets and units: what can be ordered, how it is laid out, and pages as SVG or PDF.

`shop.py` is the way in. Layout and SVG use the standard library alone, so that they also run in a
browser. Only `pdf.py` uses ReportLab and the font files, and no other module here imports it.
Forms, routes, limits on visitors and saving files belong to the hosts.
"""
