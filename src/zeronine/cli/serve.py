"""`zeronine serve`: run the site."""

import errno
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Literal
from urllib.parse import urlsplit

import typer

from zeronine.cli.errors import CommandError, UsageError
from zeronine.cli.storage import Data, DatabaseUrl, storage_errors_in_one_line

if TYPE_CHECKING:
    from zeronine.web.address import Address

_OPEN_FILES = 65_536
# A full collection stops a server with 3,000 sockets for half a second, and finds almost nothing.
# So new objects are looked at once, in small lots, and the rest once in two million new ones.
_COLLECTION_THRESHOLD = (4000, 500, 1)


def serve(
    host: Annotated[
        str, typer.Option(envvar="ZERONINE_HOST", help="0.0.0.0 lets other devices join.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="ZERONINE_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8009,
    data: Data = None,
    database: DatabaseUrl = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="ZERONINE_NO_BROWSER", help="Open no browser.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="ZERONINE_PUBLIC_URL", metavar="URL", help="The address to invite to."),
    ] = None,
    trusted_proxies: Annotated[
        str | None,
        typer.Option(
            envvar="ZERONINE_TRUSTED_PROXIES",
            help="Whose X-Forwarded headers to believe.",
            show_default="127.0.0.1,::1",
        ),
    ] = None,
    keep_days: Annotated[
        int,
        typer.Option(
            envvar="ZERONINE_KEEP_DAYS", min=1, max=36500, help="Days to keep an untouched game."
        ),
    ] = 30,
    keep_class_days: Annotated[
        int,
        typer.Option(
            envvar="ZERONINE_KEEP_CLASS_DAYS", min=2, max=36500, help="Days to keep an idle class."
        ),
    ] = 400,
    sign_up: Annotated[
        Literal["open", "closed"],
        typer.Option(envvar="ZERONINE_SIGN_UP", help="Whether teachers can make accounts."),
    ] = "open",
) -> None:
    """Run the site."""
    gc.set_threshold(*_COLLECTION_THRESHOLD)
    # Imported here, so that the other commands start quickly.
    from zeronine.store.location import open_database
    from zeronine.store.store import Store
    from zeronine.web.address import Address
    from zeronine.web.server import Server
    from zeronine.web.site import Site

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    public_url = public_url and _site_root(public_url)
    _allow_many_sockets()
    with _listen(host, port) as listener:
        with storage_errors_in_one_line():
            store = Store(open_database(data, database))
        bound_host, bound_port = listener.getsockname()[:2]
        address = Address(bound_host, bound_port, public_url)
        site = Site(
            store,
            address,
            keep_days,
            sign_up_open=sign_up == "open",
            keep_class_days=keep_class_days,
        )
        # Uvicorn raises its signal again once it has stopped; a clean stop should exit with 0.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: None)

        def when_ready() -> None:
            gc.freeze()  # What starting made is never garbage.
            _announce(address, no_browser, has_button=site.opening is not None)

        Server(site, when_ready, trusted_proxies).run([listener])


def _announce(address: "Address", no_browser: bool, *, has_button: bool) -> None:
    print(f"zeronine is ready at {address.here}/")
    if others := address.from_other_devices():
        print("On other devices, open", " or ".join(f"{url}/" for url in others))
        import segno

        segno.make_qr(f"{others[0]}/").terminal(compact=True, border=2)
    elif address.is_loopback:
        print("Only this computer can reach it. To let other devices join, add --host 0.0.0.0")
        if has_button:
            print('Or tap "Open to this network" when you invite a friend or open a lesson.')
    else:
        print("This computer is on no network yet, so no other device can join.")
    print("Press Ctrl-C to stop.", flush=True)
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[address.here], daemon=True).start()


def _site_root(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        root = f"{parts.scheme}://{parts.netloc}"
        if parts.scheme in ("http", "https") and parts.hostname and url.rstrip("/") == root:
            return root
    raise UsageError("--public-url takes an address with no path, such as https://games.example.")


def _allow_many_sockets() -> None:
    """Many systems start a program with room for only 256 or 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (_OPEN_FILES, hard, 10_240):
        if wanted > soft >= 0:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            advice = f"Port {port} is in use. Stop what is using it, or choose another with --port."
        elif number == errno.EACCES:
            advice = f"You may not use port {port}. Choose one above 1023 with --port."
        else:
            advice = f"{host!r} is not an address of this computer. Try --host 0.0.0.0."
        raise CommandError(advice) from None
