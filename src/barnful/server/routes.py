"""The HTTP API of tables and the coach."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from barnful.server.guards import address_of, bearer_of, read_body, site_of
from barnful.server.pages import voice_addresses
from barnful.server.protocol import Created, ForgetName, Join, Joined, read_json, read_new_table
from barnful.server.replies import as_json, reply
from barnful.server.room import CHANCE, Room
from barnful.server.services import Services
from barnful.server.tokens import host_link, key_of, new_token
from barnful.table.refusal import Refusal
from barnful.table.session import Session

_JOIN = TypeAdapter(Join)
_FORGET_NAME = TypeAdapter(ForgetName)

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    services = Services.of(request)
    if await services.saver.trouble():
        raise Refusal("unavailable", "the store cannot save; the server's log says why")
    return as_json({"status": "ok", "tables_in_memory": len(services.rooms)})


@router.get("/api/bots")
async def offered_bots(request: Request) -> Response:
    return as_json({"own": Services.of(request).thinkers.own_bots.names})


@router.get("/api/voices")
async def offered_voices() -> Response:
    return as_json(voice_addresses())


@router.post("/api/tables")
async def create_table(request: Request) -> Response:
    services, token = Services.of(request), new_token()
    wish = read_new_table(await read_body(request))
    opening = Session.open(
        wish, key_of(token), CHANCE, services.options.deck, services.thinkers.own_bots.names
    )
    with services.limits.new_tables.spending(address_of(request)):
        # The new table is saved but not loaded, since its players may be routed to another process.
        await services.saver.write([opening])
    table_id = opening.table_id
    origin = services.options.public_url or str(site_of(request))
    return as_json(Created(table_id, token, host_link(origin, table_id, token)), 201)


@router.get("/api/tables/{table_id}")
async def table_info(request: Request, table_id: str) -> Response:
    room = await Services.of(request).rooms.get(table_id)
    key = await _bearer(request, room)
    return as_json(room.session.info(key))


@router.delete("/api/tables/{table_id}")
async def delete_table(request: Request, table_id: str) -> Response:
    rooms = Services.of(request).rooms
    room = await rooms.get(table_id)
    if await _bearer(request, room) != room.session.ledger.host:
        raise Refusal("forbidden", "only the host can delete a table, with Authorization: Bearer TOKEN")
    await rooms.delete(room)
    return Response(status_code=204)


@router.post("/api/tables/{table_id}/join")
async def join_table(request: Request, table_id: str) -> Response:
    wish, rooms = read_json(_JOIN, await read_body(request)), Services.of(request).rooms
    room, token = await rooms.get(table_id), wish.token or new_token()
    key = await rooms.key_for(room, token) if wish.token else key_of(token)
    return as_json(Joined(token, await room.join(wish.seat, key)))


@router.post("/api/tables/{table_id}/leave")
async def leave_table(request: Request, table_id: str) -> Response:
    rooms = Services.of(request).rooms
    room = await rooms.get(table_id)
    if (key := await _bearer(request, room)) is None:
        raise Refusal("forbidden", "say whose seats, with Authorization: Bearer TOKEN")
    try:
        # After a rematch, the seats are at the newest table.
        while rematch := room.session.ledger.next:
            room = await rooms.get(rematch)
        await room.give_up_seats(key)
    except Refusal as refusal:
        if refusal.code != "gone":  # A deleted rematch has no seats.
            raise
    return Response(status_code=204)


@router.post("/api/tables/{table_id}/forget-name")
async def forget_name(request: Request, table_id: str) -> Response:
    wish = read_json(_FORGET_NAME, await read_body(request))
    room = await Services.of(request).rooms.get(table_id)
    if (key := await _bearer(request, room)) is None:
        raise Refusal("forbidden", "say who asks, with Authorization: Bearer TOKEN")
    await room.forget_name(wish.seat, key)
    return Response(status_code=204)


@router.get("/api/tables/{table_id}/record")
async def table_record(request: Request, table_id: str) -> Response:
    name, text = (await Services.of(request).rooms.get(table_id)).session.record_file()
    return reply(text, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.get("/api/tables/{table_id}/review")
async def review_table(request: Request, table_id: str) -> Response:
    room = await Services.of(request).rooms.get(table_id)
    return await _review(request, room.session.record_file().text.encode())


@router.post("/api/review")
async def review_record(request: Request) -> Response:
    return await _review(request, await read_body(request))


async def _bearer(request: Request, room: Room) -> str | None:
    """The key of the request's token, if it has one."""
    token = bearer_of(request)
    return None if token is None else await Services.of(request).rooms.key_for(room, token)


async def _review(request: Request, record: bytes) -> Response:
    services = Services.of(request)
    with services.limits.reviews.spending(address_of(request)):
        return reply(await services.thinkers.review(record))
