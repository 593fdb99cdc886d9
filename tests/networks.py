"""A stand-in for the network, for the tests of the button that opens the site to it."""

import sys

import pytest

from zeronine.web import address


def on_a_network(server, monkeypatch):
    """Gives the computer's network addresses, to change. Another loopback one stands in."""
    if sys.platform == "darwin":
        pytest.skip("macOS has only one loopback address.")
    addresses = ["127.0.0.2"]
    monkeypatch.setattr(address, "network_addresses", lambda: addresses)
    server.site.address = address.Address(port=server.port)
    return addresses
