"""Seeded games, written down as a player or a program sees them, to compare one version with another.

    PYTHONPATH=CHECKOUT/src python tests/released.py GAMES

prints a digest for each part and mode. It uses only names that the release f8abdad has too.
"""

import json
import re
import sys
from dataclasses import asdict
from hashlib import sha256
from random import Random

from barnful import Game, IllegalMove, Malformed, Record, bots, coach, lab
from barnful.envs.encoding import Encoding, action_mask, rewards
from barnful.rules import Deal, Place, Play, Reveal
from barnful.table import messages as m
from barnful.table.ledger import Ledger
from barnful.table.refusal import Refusal
from barnful.table.session import Session
from barnful.terminal import describe

MODES = ("classic", "avoid", "race", "hand", "hand_avoid", "match")
SIMPLE = ("gentle", "random", "greedy", "careful")
STALLS = (1, 2, 3, 4)
KEYS = ("host", "guest")
MOST_STEPS = 400
# The fields that the release does not have, with the values that they have in its modes.
NEWER_FIELDS = re.compile(r', "(barns|filled)": null|, "learning": false|, barns=None')


def attempt(act, *arguments):
    try:
        return act(*arguments)
    except (IllegalMove, Malformed) as error:
        return f"{type(error).__name__}: {error}"


def setup_for(mode, seed):
    return {
        "players": 2 + seed % 4,
        "mode": mode,
        "first": seed % 2,
        "free_take": mode == "avoid" and seed % 3 == 2,
    }


def random_game(mode, seed):
    """Each position of a game of random moves, with the moves that led to it."""
    rng, game, moves = Random(seed), Game.new(**setup_for(mode, seed)), ()
    while not game.over:
        yield game, moves
        if game.phase == "grab":
            game = game.grab([(rng.randrange(game.players), rng.choice(STALLS))] * rng.randrange(2))
            continue
        if game.phase in ("draw", "deal"):
            move = (Deal if game.hands else Reveal)(game.unseen.draw(rng))
        elif game.card:
            move = Place(rng.choice(game.legal_stalls))
        else:
            move = Play(card := rng.choice(list(game.plays)), rng.choice(game.plays[card]))
        game, moves = game.play(move), (*moves, move)
    yield game, moves


def rules(mode, seed):
    for game, _ in random_game(mode, seed):
        yield game.phase, game.turn, game.card_no, game.legal_stalls, game.plays, game.won, game.winners
        yield describe(game), describe(game.view(0))
        card = game.card or next(iter(game.plays), game.setup.deck.cards[seed % 52])
        for stall in STALLS:
            tried = attempt(game.place, stall), attempt(game.play_card, card, stall)
            yield (
                game.take_with(card, stall),
                [each if isinstance(each, str) else each.stalls for each in tried],
            )
        yield game.stalls_for(card)


def robots(mode, seed):
    rng, players = Random(seed), [*map(bots.get, SIMPLE), bots.at_skill(0.4)]
    for game, _ in random_game(mode, seed):
        yield [attempt(bot, game, rng) for bot in players]
    options = setup_for(mode, seed)
    seats = [SIMPLE[(seed + seat) % 4] for seat in range(options["players"])]
    result = lab.simulate(seats, mode=mode, games=2, seed=seed, jobs=1, plain=True)
    yield result.mean_scores, [each.value for each in result.wins]


def hints(mode, seed):
    for game, _ in random_game(mode, seed):
        yield coach.has_hint(game), attempt(coach.hint, game)


def reviews(mode, seed):
    """Without chances, whose last digits depend on the processor. `race` has no moves here: see `tables`."""
    *_, (game, moves) = random_game(mode, seed)
    if mode != "race":
        for step in coach.review(Record(game.setup, tuple("ABCDE"[: game.players]), moves)).steps:
            yield step.kind, step.seat, step.card, step.stall, step.taken, step.open, step.hands, step.stalls


def observations(mode, seed):
    if mode != "race":
        encoding = Encoding(**setup_for(mode, seed))
        for game, _ in random_game(mode, seed):
            for seat in range(game.players):
                yield encoding.observe(game, seat).tolist(), action_mask(game, seat).tolist(), rewards(game)


def some_request(state, rng):
    """Mostly a sensible move, and otherwise anything."""
    seq, stall = state.seq, rng.choice(STALLS)
    card = rng.choice([*state.plays, "pony"])
    if rng.random() < 0.7:
        if state.plays:
            card = rng.choice(list(state.plays))
            return m.PlayCommand(card, rng.choice(state.plays[card]), seq)
        return m.PlaceCommand(rng.choice(state.legal), seq) if state.legal else m.DrawCommand(seq)
    return rng.choice(
        [
            m.PlaceCommand(stall, seq),
            m.PlayCommand(card, stall, seq),
            m.DrawCommand(seq - 1),
            *[m.GrabCommand(rng.randrange(2), stall, state.card_no, 300)] * 3,
            *(kind(seq) for kind in (m.UndoCommand, m.RewindCommand, m.HurryCommand, m.HintRequest)),
            m.SettingsCommand(seq, tempo=rng.choice(["slow", "quick"])),
            m.HandOverCommand(1, "bot" if state.lesson else rng.choice(["bot", "host"]), seq),
            (m.FinishCommand if rng.random() < 0.1 else m.RematchCommand)(seq),
        ]
    )


def at_a_table(wish, seed):
    rng, chance, now = Random(seed), Random(seed), 0.0
    table_id, _, entries = Session.open(wish, "host", chance)
    session = Session(table_id, Ledger.replay(entries), chance)
    session.attend(dict.fromkeys(KEYS, 0.0), now)
    if wish.seats[1].remote:
        session.commit(session.join(1, "guest"), now)
    for _ in range(MOST_STEPS):
        states = {key: session.snapshot(key, now) for key in KEYS}
        yield json.dumps([asdict(state) for state in states.values()]), session.next_deadline
        turn = states["host"].turn
        if turn is None:
            yield session.handle("host", m.RematchCommand(session.ledger.seq), now).appends[0]
            steps = coach.review(session.ledger.record()).steps if wish.mode == "race" else ()
            yield session.record_file(), steps
            return
        key = "guest" if states["guest"].seats[turn].mine else "host"
        try:
            if session.next_deadline is not None and rng.random() < 0.7:
                outcome = session.advance(now := max(now, session.next_deadline))
            else:
                outcome = session.handle(key, some_request(states[key], rng), now)
        except Refusal as refusal:
            yield refusal.code, str(refusal), refusal.reason
        else:
            yield outcome.appends, outcome.audience, outcome.question is None
            session.commit(outcome, now)


def tables(mode, seed):
    options = setup_for(mode, seed)
    others = [m.NewSeat(bot=bot) for bot in ("growing", *SIMPLE)] + [m.NewSeat(), m.NewSeat(remote=True)]
    seats = [
        m.NewSeat(),
        others[-1 - seed % 7],
        *Random(seed).sample(others[:-1], options.pop("players") - 2),
    ]
    return at_a_table(m.NewTable(seats=seats, short=seed % 5 < 4, **options), seed)


def lessons(mode, seed):
    free_take = mode == "avoid" and seed % 3 == 2
    seats = [m.NewSeat(), m.NewSeat(bot="gentle")]
    return at_a_table(m.NewTable(mode=mode, seats=seats, lesson=True, free_take=free_take), seed)


PARTS = (rules, robots, hints, reviews, observations, tables, lessons)


def digest(part, mode, games):
    written = sha256()
    for seed in range(games):
        for line in part(mode, seed):
            written.update(NEWER_FIELDS.sub("", repr(line)).encode())
    return written.hexdigest()[:12]


if __name__ == "__main__":
    digests = {
        part.__name__: {mode: digest(part, mode, int(sys.argv[1])) for mode in MODES} for part in PARTS
    }
    print(json.dumps(digests, indent=2))
