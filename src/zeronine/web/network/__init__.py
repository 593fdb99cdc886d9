"""Opening a site that only this computer can reach to its network, and closing it again.

`opening.py` listens, `access.py` says who may ask it to, and `routes.py` is the button.
"""
