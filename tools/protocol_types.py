"""Write the page's protocol types and variants from the Python ones. With --check, fail if out of date."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, get_args

from pydantic import Field, create_model

from barnful.coach import Review
from barnful.files import MAX_FILE_BYTES, MAX_NAME_LENGTH
from barnful.puzzles import LEVELS
from barnful.puzzles.at_table import Attempt
from barnful.puzzles.hints import PuzzleHint
from barnful.rules import MAX_PLAYERS, MIN_PLAYERS, MODES, VARIANTS
from barnful.server import protocol
from barnful.table import messages
from barnful.table.lessons import Topic
from barnful.table.moving_goal import FIRST_LEVEL
from barnful.table.seats import (
    GROWN_UP_PICTURES,
    MAX_GAMES,
    MAX_HEAD_START_MS,
    MAX_LOOK_MS,
    PICTURES,
    ROBOT_PICTURES,
    SEATED_BOTS,
    TEMPOS,
)

ROOT = Path(__file__).parents[1]
WEB = ROOT / "src/barnful/web"
BANNER = "// Generated from the Python models by tools/protocol_types.py. Do not edit."
SHAPES = {
    "ClientMessage": protocol.ClientMessage,
    "ServerMessage": protocol.ServerMessage,
    "NewTable": messages.NewTable,
    "Created": protocol.Created,
    "Joined": protocol.Joined,
    "TableInfo": messages.TableInfo,
    "Network": protocol.Network,
    "OwnCopy": protocol.OwnCopy,
    "CopyChange": protocol.CopyChange,
    "CopyList": protocol.CopyList,
    "BroughtBack": protocol.BroughtBack,
    "Attempt": Attempt,
    "PuzzleHint": PuzzleHint,
}


def schema() -> dict[str, Any]:
    fields: dict[str, Any] = {name: (shape, Field(title=name)) for name, shape in SHAPES.items()}
    whole = create_model("Protocol", Review=(Review, ...), **fields).model_json_schema()
    for shape in whole["$defs"].values():
        for field in shape["properties"].values():
            field.pop("title", None)  # A title would become a type of its own.
        if "type" in shape["properties"]:  # Python fills the tag in, but on the wire it is always there.
            shape["required"] = sorted({*shape.get("required", ()), "type"})
    return whole


def types() -> str:
    converter = shutil.which("json2ts", path=ROOT / "node_modules/.bin") or "json2ts"
    command = [converter, "--bannerComment", BANNER, "--no-additionalProperties"]
    text = subprocess.run(
        command, input=json.dumps(schema()), encoding="utf-8", stdout=subprocess.PIPE, check=True
    ).stdout
    unions = {"Mode": MODES, "Picture": PICTURES, "Tempo": TEMPOS, "Topic": get_args(Topic)}
    for name, each in unions.items():
        text += f"export type {name} = {' | '.join(map(json.dumps, each))};\n"
    return text + "export type Variant = VariantInfo;\n"


def variants() -> str:
    """For the start page, which has no snapshot to tell it."""
    lines = [
        BANNER,
        "",
        '/** @import { Mode, Picture, Variant } from "../protocol.js" */',
        "",
        "// `free_take` says whether that house rule is allowed.",
        "/** @type {Record<Mode, Variant & { free_take: boolean }>} */",
        "export const VARIANTS = {",
    ]
    for name, each in VARIANTS.items():
        facts = {
            "goal": each.goal,
            "grabs": each.grabs,
            "hand_size": each.hand_size,
            "matches": each.matches,
            "free_take": each.dodges,
            "is_shared": each.goal.is_shared,
        }
        lines.append(
            f"  {name}: {{ {', '.join(f'{key}: {json.dumps(fact)}' for key, fact in facts.items())} }},"
        )
    limits = {
        "fewestPlayers": MIN_PLAYERS,
        "mostPlayers": MAX_PLAYERS,
        "nameLength": MAX_NAME_LENGTH,
        "fileBytes": MAX_FILE_BYTES,
        "lookMs": MAX_LOOK_MS,
        "headStartMs": MAX_HEAD_START_MS,
        "games": MAX_GAMES,
        "puzzleLevels": LEVELS[-1],
    }
    lines += [
        "};",
        "",
        "/** @type {Picture[]} */",
        f"export const PICTURES = {json.dumps(PICTURES)};",
        "/** @type {Picture[]} */",
        f"export const GROWN_UP_PICTURES = {json.dumps(GROWN_UP_PICTURES)};",
        "/** @type {Picture[]} */",
        f"export const ROBOT_PICTURES = {json.dumps(ROBOT_PICTURES)};",
        f"export const BOTS = {json.dumps(SEATED_BOTS)};",
        f"export const FIRST_LEVEL = {FIRST_LEVEL};",
        "export const LIMITS = {",
        *(f"  {key}: {most}," for key, most in limits.items()),
        "};",
    ]
    return "\n".join([*lines, ""])


if __name__ == "__main__":
    for target, text in {WEB / "protocol.d.ts": types(), WEB / "core/variants.js": variants()}.items():
        if "--check" not in sys.argv:
            target.write_text(text, encoding="utf-8", newline="\n")
        elif not target.exists() or target.read_text(encoding="utf-8") != text:
            sys.exit(f"{target.name} is out of date: run python -m tools.protocol_types")
