"""The HTTP API of puzzles. The server keeps nothing of them."""

import asyncio
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from pydantic import ConfigDict, TypeAdapter, with_config

from barnful.puzzles.at_table import Attempt, position
from barnful.puzzles.generator import search
from barnful.puzzles.hints import hint
from barnful.server.guards import address_of, read_body
from barnful.server.protocol import read_json
from barnful.server.replies import as_json
from barnful.server.services import Services
from barnful.table.session import refusing


@dataclass(frozen=True, slots=True)
class NewPuzzle:
    level: int
    seed: int


_NO_OTHER_KEYS = with_config(ConfigDict(extra="forbid"))
_NEW_PUZZLE = TypeAdapter(_NO_OTHER_KEYS(NewPuzzle))
_ATTEMPT = TypeAdapter(_NO_OTHER_KEYS(Attempt))

router = APIRouter()


@router.post("/api/puzzles")
async def new_puzzle(request: Request) -> Response:
    wish = read_json(_NEW_PUZZLE, await read_body(request))
    Services.of(request).limits.puzzles.spend(address_of(request))
    found = refusing(search)(wish.level, wish.seed)
    while (puzzle := next(found)) is None:
        await asyncio.sleep(0)  # The tables get a turn after each position that is tried.
    return as_json(puzzle.to_json())


@router.post("/api/puzzles/position")
async def puzzle_position(request: Request) -> Response:
    return as_json(refusing(position)(read_json(_ATTEMPT, await read_body(request))))


@router.post("/api/puzzles/hint")
async def puzzle_hint(request: Request) -> Response:
    attempt = read_json(_ATTEMPT, await read_body(request))
    Services.of(request).limits.hints.spend(address_of(request))
    return as_json(await asyncio.to_thread(refusing(hint), attempt, attempt.placings))
