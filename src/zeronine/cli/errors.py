"""How a command stops with one line instead of a traceback."""

from typer import TyperException


class CommandError(TyperException):
    """The command was understood, but cannot be carried out."""


class UsageError(TyperException):
    exit_code = 2
