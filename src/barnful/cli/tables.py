import time
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from barnful.cli.common import complain, fail
from barnful.cli.serving import DEFAULT_PORT, DatabaseOption, PublicUrlOption, public_origin
from barnful.terminal import printable

if TYPE_CHECKING:
    from barnful.server.store import Store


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
    from barnful.server.network import ORIGIN_NOTE, local_origin
    from barnful.server.store import Database, Store, StoreError

    origin = public_origin(public_url) or (local_origin(port) if port else None)
    try:
        with closing(Database.at(database)) as saved:
            listed = []
            if saved.exists():
                saved.open()
                store = Store(saved)
                listed = _unfinished(store, origin or store.note(ORIGIN_NOTE) or local_origin(DEFAULT_PORT))
    except StoreError as error:
        fail(error)
    print("\n".join(listed) or f"There are no unfinished games in {printable(saved)}.")


def _unfinished(store: "Store", origin: str) -> list[str]:
    from barnful.server.store import Damaged
    from barnful.server.tokens import host_link, key_of, new_token

    listed, spare_keys = [], {}
    for table_id, played_at in store.last_played().items():
        try:
            ledger = store.load(table_id)
        except Damaged as error:
            complain(f"table {table_id} is damaged: {error}")
            continue
        if ledger is None or ledger.game.over or ledger.settings.lesson:
            continue
        token, game = new_token(), ledger.game
        spare_keys[key_of(token)] = ledger.host
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(played_at))
        players = ", ".join(printable(seat.label) for seat in ledger.seats)
        listed.append(f"{when}  {game.mode}, {len(game.unseen)} cards left: {players}")
        listed.append(f"  {host_link(origin, table_id, token)}")
    store.add_spare_keys(spare_keys)
    return listed
