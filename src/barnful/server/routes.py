"""The HTTP API of tables and the coach."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from barnful.server.guards import address_of, read_body, site_of
from barnful.server.opening import opening
from barnful.server.protocol import Created, Join, Joined, NewTable, TableInfo, read_json
from barnful.server.replies import as_json, reply
from barnful.server.services import Services
from barnful.server.tokens import host_link, key_of, new_token
from barnful.table.commands import Refusal
from barnful.table.snapshot import seat_views

_NEW_TABLE, _JOIN = TypeAdapter(NewTable), TypeAdapter(Join)

router = APIRouter()


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(request: Request) -> Response:
    services = Services.of(request)
    if await services.saver.trouble():
        raise Refusal("unavailable", "the store cannot save; the server's log says why")
    return as_json({"status": "ok", "tables_in_memory": len(services.rooms)})


@router.post("/api/tables")
async def create_table(request: Request) -> Response:
    services, token = Services.of(request), new_token()
    opened = opening(read_json(_NEW_TABLE, await read_body(request)), key_of(token), services.options.deck)
    services.limits.new_tables.spend(address_of(request))
    table_id = await services.rooms.create(opened)
    origin = services.options.public_url or str(site_of(request))
    return as_json(Created(table_id, token, host_link(origin, table_id, token)), 201)


@router.get("/api/tables/{table_id}")
async def table_info(request: Request, table_id: str) -> Response:
    table = (await Services.of(request).rooms.get(table_id)).table
    ledger, game = table.ledger, table.ledger.game
    phase = "wait" if ledger.is_waiting else game.phase
    seats = seat_views(table, None)
    return as_json(TableInfo(table_id, game.mode, phase, seats, game.scores, len(game.unseen), ledger.next))


@router.delete("/api/tables/{table_id}")
async def delete_table(request: Request, table_id: str) -> Response:
    rooms = Services.of(request).rooms
    room = await rooms.get(table_id)
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or await rooms.key_for(room, token.strip()) != room.table.ledger.host:
        raise Refusal("forbidden", "only the host can delete a table, with Authorization: Bearer TOKEN")
    await rooms.delete(room)
    return Response(status_code=204)


@router.post("/api/tables/{table_id}/join")
async def join_table(request: Request, table_id: str) -> Response:
    wish, token = read_json(_JOIN, await read_body(request)), new_token()
    room = await Services.of(request).rooms.get(table_id)
    await room.join(wish.seat, key_of(token))
    return as_json(Joined(token))


@router.get("/api/tables/{table_id}/record")
async def table_record(request: Request, table_id: str) -> Response:
    record = (await Services.of(request).rooms.get(table_id)).table.ledger.record()
    # Records get passed around, so the name does not hold the whole id, which is an invitation.
    name = f"barnful-{record.setup.mode}-{table_id[:6]}.json"
    return reply(record.dumps(), headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.post("/api/review")
async def review_record(request: Request) -> Response:
    services, content = Services.of(request), await read_body(request)
    services.limits.reviews.spend(address_of(request))
    return reply(await services.thinkers.review(content))
