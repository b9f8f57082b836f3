"""The ASGI application: routes, and every error as a Problem."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from barnful.files import fault_of
from barnful.record import RecordError
from barnful.rules import Malformed
from barnful.server import copy_routes, invitations, puzzle_routes, routes, sockets
from barnful.server.guards import Guard
from barnful.server.network import Listener
from barnful.server.pages import Pages
from barnful.server.replies import Rejection, problem
from barnful.server.room import unavailable
from barnful.server.services import Options, Services
from barnful.server.store import Store, StoreError
from barnful.table.refusal import Refusal


def create_app(options: Options, store: Store, listener: Listener) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        services = Services(options, store, listener)
        async with services.running():
            yield {"services": services}

    app, pages = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False), Pages()

    async def page(request: Request) -> Response:
        return await pages.get_response("index.html", request.scope)

    async def static(request: Request) -> Response:
        return await pages.get_response(request.path_params["path"], request.scope)

    for module in (sockets, routes, invitations, copy_routes, puzzle_routes):
        app.include_router(module.router)
    for path in ("/", "/t/{invitation:path}"):  # A chat app may stick anything to a link's end.
        app.add_route(path, page)
    app.add_route("/static/{path:path}", static)
    for error in (Refusal, Malformed, RecordError, StoreError, HTTPException):
        app.add_exception_handler(error, _explain)
    return Guard(GZipMiddleware(app, compresslevel=6), options.public_url)


async def _explain(_: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return problem(error)
        case RecordError():
            return problem(Refusal("malformed", str(error), error.reason), error.move)
        case StoreError():
            return problem(unavailable())
        case HTTPException(status_code=status):
            refusal = Rejection(status, "gone" if status == 404 else "malformed", error.detail.lower())
            return problem(refusal, headers=error.headers)
        case _:
            return problem(Refusal("malformed", str(error), fault_of(error)))
