"""The ids of stored things. They are random, since many of them appear in addresses."""

import secrets


def new_id() -> str:
    return secrets.token_hex(10)


def is_an_id(text: str) -> bool:
    """Anything else in an address is turned away before it can reach a database."""
    return text.isascii() and text.isalnum()
