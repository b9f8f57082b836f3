"""HTTP answers, and the one shape of an HTTP error."""

from collections.abc import Mapping

from pydantic_core import to_json
from starlette.responses import Response

from barnful.server.protocol import Problem
from barnful.table.refusal import Code, Reason, Refusal

_STATUS: dict[Code, int] = {
    "malformed": 422,
    "forbidden": 403,
    "gone": 404,
    "too_fast": 429,
    "unavailable": 503,
}
_CONFLICT = 409


class Rejection(Refusal):
    """A refusal for which HTTP has a more exact status than its code's."""

    def __init__(self, status: int, code: Code, message: str, reason: Reason | None = None) -> None:
        super().__init__(code, message, reason)
        self.status = status


def reply(
    content: str | bytes,
    status: int = 200,
    media_type: str = "application/json",
    headers: Mapping[str, str] | None = None,
) -> Response:
    return Response(content, status, {"Cache-Control": "no-store", **(headers or {})}, media_type)


def as_json(value: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return reply(to_json(value), status, headers=headers)


def problem(refusal: Refusal, move: int | None = None, headers: Mapping[str, str] | None = None) -> Response:
    status = refusal.status if isinstance(refusal, Rejection) else _STATUS.get(refusal.code, _CONFLICT)
    if status in (429, 503):
        headers = {"Retry-After": "2"}
    return as_json(Problem(str(refusal), refusal.code, move, refusal.reason), status, headers)
