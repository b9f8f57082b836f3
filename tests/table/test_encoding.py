"""The server keeps parts of a snapshot between moves. It must send the whole snapshot all the same."""

import json

import pytest

from barnful.rules import VARIANTS
from barnful.server.protocol import encode
from barnful.server.snapshots import SnapshotEncoder
from barnful.table.messages import (
    BedtimeCommand,
    FinishCommand,
    HandOverCommand,
    IntroduceCommand,
    LearnCommand,
    PlayCommand,
    RematchCommand,
    SettingsCommand,
)

KEYS = ("host", "guest", "host")


def move(at):
    key = at.table.ledger.mover.holder
    state = at.state(key)
    if state.plays:
        card, stalls = next(iter(state.plays.items()))
        at.send(key, PlayCommand, card, stalls[0])
    elif state.legal:
        at.place(key, state.legal[0])
    elif state.phase == "draw":
        at.draw(key)
    else:
        at.wait(5)


@pytest.mark.parametrize("mode", VARIANTS)
def test_each_token_is_sent_its_whole_snapshot_after_every_kind_of_change(sit, mode):
    at, encoder = sit("host", "guest", "bot:own:bot", mode=mode), SnapshotEncoder()
    at.table.stand_ins.own_bots = ["own:bot"]
    changes = [
        lambda: at.wait(0),
        *[lambda: move(at)] * 2,
        lambda: at.table.attend({"host": 0.0}, at.now),
        lambda: at.table.attend({"guest": 0.0}, at.now),
        lambda: at.handle("guest", LearnCommand(True), at.now),
        lambda: at.handle("guest", BedtimeCommand(True), at.now),
        lambda: at.table.stand_ins.failed.update({2: "absent"}),
        lambda: at.save(at.handle("guest", IntroduceCommand(1, "kite", 'M"ia}'), at.now)),
        lambda: at.send("host", SettingsCommand, hints=False),
        lambda: at.send("host", HandOverCommand, 2, "host"),
        lambda: at.send("host", FinishCommand),
        lambda: at.send("guest", RematchCommand),
    ]
    for change in changes:
        change()
        sent = encoder.encode(at.table, KEYS, at.now)
        assert [json.loads(text) for text in sent] == [json.loads(encode(at.state(key))) for key in KEYS]
