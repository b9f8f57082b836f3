"""The HTTP API that gets other devices to the table: the home-network switch and QR codes."""

from functools import lru_cache, partial
from io import BytesIO

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from barnful.server.guards import address_of, is_loopback, is_proxied, read_body, site_of
from barnful.server.network import LAN_NOTE, CannotListen, home_origins
from barnful.server.protocol import Network, NetworkSwitch, read_json
from barnful.server.replies import Rejection, as_json, reply
from barnful.server.services import Services
from barnful.server.tokens import invitation
from barnful.table.refusal import Refusal

_SWITCH = TypeAdapter(NetworkSwitch)

router = APIRouter()


@router.get("/api/network")
async def network(request: Request) -> Response:
    services = Services.of(request)
    return as_json(
        Network(services.is_at_the_computer(request), services.listener.is_open, _origins(request))
    )


@router.post("/api/network")
async def switch_network(request: Request) -> Response:
    if not Services.of(request).is_at_the_computer(request):
        raise Refusal("forbidden", "only the computer that runs the game can open or close it")
    services, wanted = Services.of(request), read_json(_SWITCH, await read_body(request)).open
    remember = partial(services.saver.store.set_note, LAN_NOTE, "open" if wanted else "closed")
    # Opening is saved before it is done, and closing after. If the store fails, the listener thus ends up
    # closed.
    if wanted:
        await services.saver.write(remember)
    try:
        await services.listener.set_open(wanted)
    except CannotListen as error:
        await services.saver.write(partial(services.saver.store.set_note, LAN_NOTE, "closed"))
        raise Rejection(409, "unavailable", str(error), "cannot_listen") from None
    if not wanted:
        await services.saver.write(remember)
    return await network(request)


@router.get("/api/network/qr")
async def network_qr(request: Request) -> Response:
    return reply(_qr_code(_chosen_origin(request)), media_type="image/svg+xml")


@router.get("/api/tables/{table_id}/qr")
async def invitation_qr(request: Request, table_id: str) -> Response:
    await Services.of(request).rooms.get(table_id)
    return reply(_qr_code(invitation(_chosen_origin(request), table_id)), media_type="image/svg+xml")


def _origins(request: Request) -> list[str]:
    services, site = Services.of(request), site_of(request)
    if services.options.public_url:
        return [services.options.public_url]
    if is_proxied(request) or not is_loopback(address_of(request)):
        return [] if is_loopback(site.name) else [str(site)]
    return home_origins(services.listener.port) if services.listener.is_open else []


def _chosen_origin(request: Request) -> str:
    origins = {str(number): origin for number, origin in enumerate(_origins(request))}
    try:
        return origins[request.query_params.get("address", "0")]
    except KeyError:
        raise Refusal("gone", "there is no such address; /api/network lists them") from None


@lru_cache(maxsize=256)
def _qr_code(link: str) -> bytes:
    import segno

    svg = BytesIO()
    # The QR code's mask is fixed, since choosing the best of eight would hold up the event loop several times
    # as long.
    segno.make_qr(link, error="m", mask=2).save(svg, kind="svg", scale=8, light="#fff", omitsize=True)
    return svg.getvalue()
