import gc
import os
import sys
import threading
from contextlib import suppress
from typing import Annotated

import typer

from barnful.cli.common import fail, load_deck
from barnful.cli.serving import DEFAULT_PORT, DatabaseOption, PublicUrlOption, public_origin

_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")


def serve(
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", envvar="BARNFUL_PORT", help="The port to listen on.")
    ] = DEFAULT_PORT,
    lan: Annotated[
        bool | None,
        typer.Option(
            "--lan/--no-lan",
            envvar="BARNFUL_LAN",
            help="Let devices on the home network in. Remembered until turned off.",
        ),
    ] = None,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
    deck: Annotated[
        str | None,
        typer.Option(metavar="FILE", envvar="BARNFUL_DECK", help="The deck of tables that bring none."),
    ] = None,
    keep_days: Annotated[
        float | None,
        typer.Option(
            metavar="DAYS",
            envvar="BARNFUL_KEEP_DAYS",
            help="Delete tables this long after their last move; by default never.",
        ),
    ] = None,
    rate_limits: Annotated[
        bool, typer.Option(envvar="BARNFUL_RATE_LIMITS", help="Turn them off for a load test.")
    ] = True,
    open_page: Annotated[
        bool, typer.Option("--open", envvar="BARNFUL_OPEN", help="Open the page in a browser.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:FUNCTION", help="Offer a bot of your own. May be given several times."),
    ] = None,
) -> None:
    """Serve the game to browsers."""
    if keep_days is not None and not keep_days > 0:
        fail("--keep-days is a number above 0; leave it out to keep every table")
    cards, public = load_deck(deck), public_origin(public_url)
    gc.disable()  # Until the server is up: imports make no garbage, and looking for it delays the start.
    from barnful.own_bots.process import started
    from barnful.server import launch
    from barnful.server.network import CannotListen, local_origin
    from barnful.server.services import Options
    from barnful.server.store import Database, StoreError

    def ready(server: launch.Server) -> None:
        origin = public or local_origin(server.port)
        print(f"Barnful is running at {origin}  (Ctrl-C stops it; every move is saved)", flush=True)
        if public:
            print(f"On this computer it is also at {local_origin(server.port)}", flush=True)
        if server.is_open:
            _show_home_address(server.port)
        if open_page:
            threading.Thread(target=_open_browser, args=(origin,), daemon=True).start()

    try:
        with started(bot or ()) as own_bots:
            options = Options(public, cards, keep_days, rate_limits, tuple(own_bots))
            launch.serve(options, Database.at(database), port, lan, ready)
    except (CannotListen, StoreError) as error:
        fail(error)


def _show_home_address(port: int) -> None:
    import segno

    from barnful.server.network import home_origins

    origins = home_origins(port)
    where = " or ".join(origins) or "no address yet, as this computer is on no network"
    print(f"Open to the home network (--no-lan closes it): {where}")
    if origins:
        with suppress(UnicodeError):
            segno.make_qr(origins[0]).terminal(compact=True)
    sys.stdout.flush()


def _open_browser(url: str) -> None:
    """Only where there is a desktop: a text browser would take over the server's terminal."""
    import webbrowser

    desktop = sys.platform in ("win32", "darwin") or {"DISPLAY", "WAYLAND_DISPLAY"} & {
        name for name, value in os.environ.items() if value
    }
    with suppress(webbrowser.Error):
        if desktop or os.environ.get("BROWSER"):
            browser = webbrowser.get()
            if os.path.basename(browser.name) not in _TEXT_BROWSERS:  # noqa: PTH119
                browser.open(url)
