"""Work, counted in calls, so that no test depends on speed."""

import cProfile
from collections import Counter


def calls_in(task):
    """How often each function is called by `task`, by its name. Built-in ones count too."""
    with cProfile.Profile() as profile:
        task()
    calls = Counter()
    for line in profile.getstats():
        calls[getattr(line.code, "co_name", line.code)] += line.callcount
    return calls
