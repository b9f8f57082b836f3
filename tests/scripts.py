"""The page's modules that need no page, run by Node."""

import json
import subprocess

from barnful.server.pages import WEB
from tests.harness import PATIENCE
from tests.hosting.needs import program


def exported(modules, expression):
    """The value of an expression in which `it` holds what these space-separated modules export."""
    loaded = ", ".join(f'...(await import("{(WEB / name).as_uri()}"))' for name in modules.split())
    script = f"const it = {{ {loaded} }}; console.log(JSON.stringify({expression}));"
    command = [program("node"), "--input-type=module"]
    done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
