"""Both editions behind one face, so that one scenario runs against either."""

import json
from random import SystemRandom

from barnful.rules import STANDARD_DECK
from barnful.site.host import KEY, Host, saved
from barnful.table.entries import Append, entry_from_json
from barnful.table.ledger import Ledger
from barnful.table.opening import new_table_id
from tests.harness import TWO_PEOPLE

# Runs `script` with the page's own module for IndexedDB.
_WITH_GAMES = """async (value) => {
    const games = await import(new URL("device/games.js", document.querySelector("script[type=module]").src));
    return (%s)(games, value);
}"""


def with_games(page, script, value=None):
    return page.evaluate(_WITH_GAMES % script, value)


class StaticEdition:
    """Its tables are on a device, so a seeded one waits here until a device opens its link."""

    key = KEY

    def __init__(self, url):
        self.url, self._waiting, self._device = url, {}, None

    def create(self, mode="classic", seats=TWO_PEOPLE, **options):
        save = Host().open({"mode": mode, "seats": seats, **options}, STANDARD_DECK.counts())
        return self._link(save)

    def seed(self, entries):
        return self._link(saved(Append(new_table_id(SystemRandom()), 0, entries)))

    def _link(self, save):
        self._waiting[save["id"]] = json.loads(json.dumps(save, default=_as_json))
        return {"id": save["id"], "url": f"{self.url}#/t/{save['id']}"}

    def prepare(self, device, url):
        self._device = device
        start, _, table_id = url.partition("#/t/")
        if table_id in self._waiting:
            if not device.page.url.startswith(start):
                device.page.goto(start)
            with_games(device.page, "(games, save) => games.append([save])", self._waiting.pop(table_id))

    def log(self, table_id):
        script = "(games, id) => games.readLog(id).catch(() => [])"
        return [json.loads(entry) for entry in with_games(self._device.page, script, table_id)]

    def record(self, table_id):
        return Ledger.replay([entry_from_json(entry) for entry in self.log(table_id)]).record().to_json()

    def has(self, table_id):
        return bool(self.log(table_id))


def _as_json(message):
    return {name: getattr(message, name) for name in message.__dataclass_fields__}
