import time
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from barnful.cli.common import complain, fail
from barnful.cli.serving import DEFAULT_PORT, DatabaseOption, PublicUrlOption, public_origin
from barnful.terminal import printable

if TYPE_CHECKING:
    from barnful.server.store import Store

_FEW = 100  # So many logs are replayed in no time, which also finds any damage in them.
_WORTH_A_WORD = 1000  # Replays, which take seconds.
_KEPT_AT_ONCE = 200


def tables(
    database: DatabaseOption = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=65535,
            metavar="N",
            envvar="BARNFUL_PORT",
            help="The port in the links; by default the one last served on.",
        ),
    ] = None,
    public_url: PublicUrlOption = None,
) -> None:
    """List the unfinished games, each with a fresh host link."""
    from barnful.server.store import Database, Store, StoreError

    public = public_origin(public_url)
    try:
        with closing(Database.at(database)) as saved:
            listed = []
            if database or saved.exists():  # Only the data folder may be without one, before the first game.
                saved.visit()
                store = Store(saved)
                listed = _lines(store, public or _origin(store, port))
    except StoreError as error:
        fail(error)
    print("\n".join(listed) or f"There are no unfinished games in {printable(saved)}.")


def _origin(store: "Store", port: int | None) -> str:
    """Where the server was last reached. With the home network open, an address that other devices have."""
    from barnful.server.network import LAN_NOTE, ORIGIN_NOTE, Site, home_origins, local_origin

    origin = local_origin(port) if port else store.note(ORIGIN_NOTE) or local_origin(DEFAULT_PORT)
    site = Site.parse(origin)
    if site and origin == local_origin(site.port) and store.note(LAN_NOTE) == "open":
        return next(iter(home_origins(site.port)), origin)
    return origin


def _lines(store: "Store", origin: str) -> list[str]:
    from barnful.server.store.summaries import read_unfinished
    from barnful.server.tokens import host_link, key_of, new_token

    listed = store.maybe_unfinished()
    if len(listed) <= _FEW:
        listed = [table._replace(is_summarised=False) for table in listed]
    replayed = _replay(store, [table.table_id for table in listed if not table.is_summarised])
    lines, spare_keys = [], {}
    for table in listed:
        if text := table.unfinished if table.is_summarised else replayed.get(table.table_id):
            token, game = new_token(), read_unfinished(text)
            spare_keys[key_of(token)] = table.host
            when = time.strftime("%Y-%m-%d %H:%M", time.localtime(table.played_at))
            players = printable(", ".join(game.players))
            lines.append(f"{when}  {game.mode}, {game.cards_left} cards left: {players}")
            lines.append(f"  {host_link(origin, table.table_id, token)}")
    store.add_spare_keys(spare_keys)
    return lines


def _replay(store: "Store", table_ids: list[str]) -> dict[str, str | None]:
    """Summarise tables from their logs, and keep the summaries for the next time."""
    from barnful.server.store import Damaged
    from barnful.server.store.summaries import Summary

    if len(table_ids) > _WORTH_A_WORD:
        complain(f"reading {len(table_ids):,} games for the first time; the next list will be quick")
    found = {}
    for start in range(0, len(table_ids), _KEPT_AT_ONCE):
        new = []
        for table_id in table_ids[start : start + _KEPT_AT_ONCE]:
            try:
                if ledger := store.load(table_id):
                    new.append(Summary.of(table_id, ledger))
            except Damaged as error:
                complain(f"table {table_id} is damaged: {error}")
        store.summarise(new)
        found.update({summary.table_id: summary.unfinished for summary in new})
    return found
