"""`zeronine serve`: run the site."""

import errno
import logging
import signal
import socket
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from zeronine.cli.errors import CommandError


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8009,
    data: Annotated[Path | None, typer.Option(help="The folder that games are kept in.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Run the site."""
    # Imported here, so that the other commands start quickly.
    from zeronine.store.database import OpeningError
    from zeronine.store.sqlite import FILE_NAME, SqliteDatabase
    from zeronine.store.store import Store
    from zeronine.tables.runner import Runner
    from zeronine.web.server import Server
    from zeronine.web.site import Site

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    with _listen(host, port) as listener:
        try:
            database = SqliteDatabase((data or user_data_path("zeronine", False)) / FILE_NAME)
        except OpeningError as error:
            raise CommandError(str(error)) from None
        address = f"http://{host}:{listener.getsockname()[1]}/"

        def announce() -> None:
            print(f"zeronine is ready at {address}\nPress Ctrl-C to stop.", flush=True)
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        # Uvicorn raises its signal again once it has stopped; a clean stop should exit with 0.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: None)
        Server(Site(Runner(Store(database))), announce).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=4096)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            advice = f"Port {port} is in use. Stop what is using it, or choose another with --port."
        elif number == errno.EACCES:
            advice = f"You may not use port {port}. Choose one above 1023 with --port."
        else:
            advice = f"{host!r} is not an address of this computer. Try --host 0.0.0.0."
        raise CommandError(advice) from None
