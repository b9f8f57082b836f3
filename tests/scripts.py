"""The page's modules that need no page, run by Node."""

import json
import subprocess
from urllib.parse import quote

from barnful.server.pages import WEB
from tests.harness import PATIENCE
from tests.hosting.needs import program


def exported(module, expression):
    """The value of an expression in which `it` is the module, which must import nothing."""
    address = f"data:text/javascript,{quote((WEB / module).read_text(encoding='utf-8'))}"
    script = f'import * as it from "{address}"; console.log(JSON.stringify({expression}));'
    command = [program("node"), "--input-type=module"]
    done = subprocess.run(command, input=script, capture_output=True, encoding="utf-8", timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
