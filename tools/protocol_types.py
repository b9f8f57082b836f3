"""Write the page's protocol types from the Python models. With --check, fail if they are out of date."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from pydantic import Field, create_model

from barnful.coach import Review
from barnful.rules import MODES
from barnful.server import protocol
from barnful.table.seats import PICTURES

ROOT = Path(__file__).parents[1]
TARGET = ROOT / "src/barnful/web/protocol.d.ts"
BANNER = "// Generated from the Python models by tools/protocol_types.py. Do not edit."
NAMES = ("ClientMessage", "ServerMessage", "NewTable", "Created", "Joined", "TableInfo", "Network")


def schema() -> dict[str, Any]:
    fields: dict[str, Any] = {name: (getattr(protocol, name), Field(title=name)) for name in NAMES}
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
        command, input=json.dumps(schema()), text=True, stdout=subprocess.PIPE, check=True
    ).stdout
    unions = {"Mode": MODES, "Picture": PICTURES}
    return text + "".join(
        f"export type {name} = {' | '.join(map(json.dumps, each))};\n" for name, each in unions.items()
    )


if __name__ == "__main__":
    if "--check" not in sys.argv:
        TARGET.write_text(types(), newline="\n")
    elif TARGET.read_text() != types():
        sys.exit(f"{TARGET.name} is out of date: run python -m tools.protocol_types")
