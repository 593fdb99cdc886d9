"""Studying the games by simulation: the rule lab, and the PettingZoo environments.

Nothing here knows of tables, learners or the store. The lab's page is in `web`, and its commands
are in `cli`. Only `environments.py` needs NumPy and PettingZoo.
"""
