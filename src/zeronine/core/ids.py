"""The ids of stored things. They are random, since many of them appear in addresses."""

import hashlib
import secrets


def new_id() -> str:
    return secrets.token_hex(10)


def id_for(once: str | None, *asked: object) -> str:
    """The id of what a form makes, so that sending the form twice makes it once.

    `once` is the random id in the form's address. `asked` is who sent it, and their answers.
    """
    return hashlib.sha256(repr((once, asked)).encode()).hexdigest()[:20] if once else new_id()


def is_an_id(text: str) -> bool:
    """Anything else in an address is turned away before it can reach a database."""
    return text.isascii() and text.isalnum()
