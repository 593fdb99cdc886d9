"""The `zeronine` command."""

import io
import sys
from contextlib import redirect_stdout
from importlib.metadata import version

import typer

from zeronine.cli.admin import admin
from zeronine.cli.backup import backup, restore
from zeronine.cli.check import TEXT_MAY_START_WITH_A_MINUS, check
from zeronine.cli.compare import compare
from zeronine.cli.demo import demo
from zeronine.cli.errors import CommandError
from zeronine.cli.output import CheckedOutput, ReaderGoneError
from zeronine.cli.printing import printing
from zeronine.cli.replay import replay
from zeronine.cli.roster import roster
from zeronine.cli.serve import serve
from zeronine.cli.simulate import simulate
from zeronine.cli.solve import solve

app = typer.Typer(
    help="Zero-Sum and Get 9, two arithmetic card games. With no command, runs the site.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, replay, simulate, compare, backup, restore, solve, roster, demo):
    app.command()(command)
app.command(context_settings=TEXT_MAY_START_WITH_A_MINUS)(check)
app.add_typer(admin, name="admin")
app.add_typer(printing, name="print")


def main() -> None:
    # A Windows pipe or a bare C locale cannot carry −, × or ë, and no stream every file name.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))


def run(arguments: list[str]) -> int:
    try:
        if sys.stdout is None:
            raise CommandError("Cannot write to standard output: it is closed.")
        output = CheckedOutput(sys.stdout)
        with redirect_stdout(output):
            try:
                return _dispatch(arguments)
            finally:
                output.finish()
    except typer.TyperException as error:
        print("zeronine:", *error.format_message().split(), file=sys.stderr)
        return error.exit_code
    except (KeyboardInterrupt, typer.Abort):
        return 130
    except ReaderGoneError:
        return 1


def _dispatch(arguments: list[str]) -> int:
    if arguments == ["--version"]:
        print(f"zeronine {version('zeronine')}")
        return 0
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    return app(arguments, prog_name="zeronine", standalone_mode=False) or 0
