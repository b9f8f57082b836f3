import re

from barnful.rules import MODES
from barnful.server.pages import WEB

# A folder imports from itself and from those before it. The two backends are one layer.
LAYERS = [
    "core",
    "household",
    "saved",
    "backend device",
    "games",
    "speech",
    "stage",
    "parts",
    "review",
    "farm",
    "adults",
    "table",
    "start",
    "puzzles",
    "main.js startup.js",
]
SCRIPTS = {path: path.read_text(encoding="utf-8") for path in WEB.rglob("*.js")}


def layer(path):
    [number] = [at for at, names in enumerate(LAYERS) if path.relative_to(WEB).parts[0] in names.split()]
    return number


def imports():
    for path, text in SCRIPTS.items():
        for target in re.findall(r'^(?:import|export|}) .*?from "(.+)";', text, re.M):
            yield path, (path.parent / target).resolve()


def test_imports_point_toward_the_core():
    assert len(list(imports())) > len(SCRIPTS)
    assert [(path, target) for path, target in imports() if layer(target) > layer(path)] == []


def test_only_a_backend_knows_which_edition_this_is():
    plumbing = [WEB / "backend" / name for name in ("server.js", "socket.js", "voice-files.js")]
    hidden = [*(WEB / "device").iterdir(), *plumbing]
    assert {path.parent.name for path, target in imports() if target in hidden} == {"backend", "device"}
    talking = [path for path, text in SCRIPTS.items() if re.search(r"\bfetch\(|new WebSocket", text)]
    assert set(talking) <= {*hidden, WEB / "core" / "dom.js"}  # That one reads the page's own pictures.


def test_a_backend_knows_nothing_of_the_household():
    plumbing = {WEB / "saved" / name for name in ("database.js", "place.js", "recovery.js")}
    used = {target for path, target in imports() if path.parent.name in ("backend", "device")}
    assert {target for target in used if target.parent.name in ("household", "saved")} == plumbing


def test_the_household_touches_no_page_no_storage_and_no_clock():
    impure = re.compile(r"\b(?:document|localStorage|indexedDB|Date|crypto|performance)\.|Math\.random")
    pure = {path: text for path, text in SCRIPTS.items() if path.parent.name == "household"}
    assert pure and [path for path, text in pure.items() if impure.search(text)] == []


def test_no_script_or_style_asks_for_a_mode_by_name():
    name = f'"(?:{"|".join(MODES)})"'
    asking = re.compile(rf"(?:[=!]==?|case|mode\S?=) ?{name}|{name} [=!]==")
    assert asking.search('state.mode === "race"')
    assert [path for path in WEB.rglob("*.[jc]*s") if asking.search(path.read_text(encoding="utf-8"))] == []


def files_with(pattern, suffixes="*.js"):
    texts = {
        path.relative_to(WEB).as_posix(): path.read_text(encoding="utf-8") for path in WEB.rglob(suffixes)
    }
    return {name for name, text in texts.items() if re.search(pattern, text)}


def test_one_file_reads_what_may_be_played_and_one_who_wins():
    fields = r"\b(state|before|after)\.(legal|fits|fills|anywhere|plays|takes|fit_nowhere)\b"
    assert files_with(fields) == {"table/options.js"}
    assert files_with(r"variant\.goal\b") == {"table/turn.js"}


def test_nothing_is_selected_by_its_test_id_or_by_the_file_of_its_picture():
    selector = r"\[(data-testid|src)\b"
    assert re.search(selector, '.badge[src$="robot.svg"]')
    assert files_with(selector, "*.[jc]*s") == set()
