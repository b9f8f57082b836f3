"""The HTTP API of the copies of households, and who may learn of them."""

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from barnful.server.guards import bearer_of, read_body
from barnful.server.households import no_such_copy
from barnful.server.limits import COPY_PATH
from barnful.server.protocol import CopyChange, CopyList, CopyPermission, OwnCopy, read_json
from barnful.server.replies import as_json
from barnful.server.services import Services
from barnful.table.refusal import Refusal

_CHANGE, _PERMISSION = TypeAdapter(CopyChange), TypeAdapter(CopyPermission)
_SHORTEST_SECRET = 32

router = APIRouter()


@router.get(COPY_PATH)
async def own_copy(request: Request) -> Response:
    services, secret = Services.of(request), _secret(request)
    digests = await services.households.digests(secret) if services.is_at_home else None
    return as_json(OwnCopy(services.is_at_home, digests))


@router.post(COPY_PATH)
async def change_own_copy(request: Request) -> Response:
    services, secret = Services.of(request), _secret(request)
    if not services.is_at_home:
        raise Refusal("forbidden", "a server with a public address keeps no copies")
    await services.households.change(secret, read_json(_CHANGE, await read_body(request)))
    return Response(status_code=204)


@router.delete(COPY_PATH)
async def delete_own_copy(request: Request) -> Response:
    # This works with a public address too, so that a removed person can leave a copy from before.
    await Services.of(request).households.give_up(_secret(request))
    return Response(status_code=204)


@router.get("/api/copies")
async def offered_copies(request: Request) -> Response:
    services = Services.of(request)
    is_here = services.is_at_the_computer(request)
    copies = await services.households.listed() if services.is_at_home else []
    offered = [copy for copy in copies if is_here or copy.allowed_for]
    return as_json(CopyList(services.is_at_home, is_here, offered))


@router.post("/api/copies/{copy_id}/bring-back")
async def bring_back(request: Request, copy_id: str) -> Response:
    services = Services.of(request)
    if not services.households.allowed_for(copy_id):
        await _check_at_the_computer(request, copy_id)
    return as_json(await services.households.bring_back(copy_id))


@router.post("/api/copies/{copy_id}/allow")
async def allow_other_devices(request: Request, copy_id: str) -> Response:
    await _check_at_the_computer(request, copy_id)
    Services.of(request).households.allow(copy_id, read_json(_PERMISSION, await read_body(request)).allowed)
    return Response(status_code=204)


@router.delete("/api/copies/{copy_id}")
async def delete_copy(request: Request, copy_id: str) -> Response:
    await _check_at_the_computer(request, copy_id)
    await Services.of(request).households.delete(copy_id)
    return Response(status_code=204)


async def _check_at_the_computer(request: Request, copy_id: str) -> None:
    """Refuse other devices before the copy is looked for, so that the answer tells them nothing."""
    services = Services.of(request)
    if not services.is_at_the_computer(request):
        raise Refusal("forbidden", "an adult has to do or allow that on the computer that runs the game")
    if copy_id not in [copy.id for copy in await services.households.listed()]:
        raise no_such_copy()


def _secret(request: Request) -> str:
    secret = bearer_of(request) or ""
    if len(secret) < _SHORTEST_SECRET:
        message = f"give the copy's secret of {_SHORTEST_SECRET} or more letters, with Authorization: Bearer"
        raise Refusal("forbidden", message)
    return secret
