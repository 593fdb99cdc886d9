"""Letting days go by at a server."""

from zeronine.core.clock import A_DAY


def expire(server):
    server.run(server.site.retention.expire())


def run_for_days(server, days):
    """The server looks for what is idle now, and then once on each day."""
    expire(server)
    for _ in range(days):
        server.clock.time += A_DAY
        expire(server)
