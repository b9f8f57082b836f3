"""How long people wait at a table, in whole games on the real table with fake time.

    python benchmarks/waiting.py
    PYTHONPATH=CHECKOUT/src python benchmarks/waiting.py --explaining SECONDS

A person takes 4 s a turn, half before she draws and half before she places, and hurries nothing. In `race`
she sees four in five of the full rows, and grabs falsely at one in ten of the cards that nearly fill one,
each after 1.5 to 3 s.

Against a robot she waits whenever it is not one of her own 4 s, except that she plays while everybody looks.
In a race of two people, the imposed waiting is all the time in which an open card cannot be placed.

The second form measures another checkout's table. It needs the time for which that checkout's page refuses
placing after a round of grabs.
"""

import argparse
from collections import Counter
from random import Random

from barnful.bots.reactions import PlannedGrab
from barnful.rules import MODES, Game, Mode
from barnful.table.ledger import Ledger
from barnful.table.messages import (
    DrawCommand,
    GrabCommand,
    NewSeat,
    NewTable,
    PlaceCommand,
    PlayCommand,
    Request,
    Snapshot,
)
from barnful.table.session import Outcome, Session

KEY = "family"
TURN_S = 4.0
NOTICES = 0.8
BLUNDERS = 0.1
REACTION_S = (1.5, 3.0)


class Sitting:
    """One game at one screen. `spent` has its seconds by what they were spent on, and its cards."""

    def __init__(self, mode: Mode, seats: list[NewSeat], explaining: float, seed: int) -> None:
        self.rng = Random(seed)
        opened = Session.open(NewTable(mode=mode, seats=seats), KEY, self.rng)
        self.session = Session(opened.table_id, Ledger.replay(opened.entries), self.rng)
        self.session.attend({KEY: 0.0}, 0.0)
        self.explaining = explaining
        self.spent: Counter[str] = Counter()
        self.now = 0.0
        self.since = 0.0  # When the turn began, or its card was turned.
        self.explained_at = 0.0
        self.grabs: dict[int, PlannedGrab] = {}  # What the people have in mind for the open card.

    def play(self) -> Counter[str]:
        while (state := self.session.snapshot(KEY, self.now)).phase != "over":
            steps: list[tuple[float, Request | None]] = list(self._wishes(state))
            if (deadline := self.session.next_deadline) is not None:
                steps.append((deadline, None))
            due, request = min(steps, key=lambda step: step[0])
            self._pass(state, max(due, self.now))
            if isinstance(request, GrabCommand):
                del self.grabs[request.seat]
            session = self.session
            self._commit(session.handle(KEY, request, self.now) if request else session.advance(self.now))
        return self.spent

    def _wishes(self, state: Snapshot) -> list[tuple[float, Request]]:
        """What the people would do next, and when."""
        wishes: list[tuple[float, Request]] = [
            (self.since + delay, GrabCommand(seat, stall, state.card_no, round(delay * 1000)))
            for seat, (stall, delay) in self.grabs.items()
            if state.phase == "grab"
        ]
        if not _is_hers(state):
            return wishes
        due = self._has_thought_at(state)
        if state.plays:
            card = self.rng.choice(sorted(state.plays))
            wishes.append((due, PlayCommand(card, self.rng.choice(state.plays[card]), state.seq)))
        elif state.legal:
            filling = [stall for stall in state.fills if stall in state.legal]
            stall = self.rng.choice(filling or list(state.legal))
            wishes.append((max(due, self.explained_at), PlaceCommand(stall, state.seq)))
        elif state.phase == "draw":
            wishes.append((due, DrawCommand(state.seq)))
        return wishes

    def _has_thought_at(self, state: Snapshot) -> float:
        return self.since + (TURN_S if state.hands else TURN_S / 2)

    def _pass(self, state: Snapshot, until: float) -> None:
        seconds = until - self.now
        self.spent["game"] += seconds
        if state.look_left_ms:
            self.spent["playing"] += seconds
        elif _is_hers(state):
            self.spent["playing"] += max(0, min(until, self._has_thought_at(state)) - self.now)
        if state.card:
            self.spent["imposed"] += (
                max(0, min(until, self.explained_at) - self.now) if state.legal else seconds
            )
        self.now = until

    def _commit(self, outcome: Outcome) -> None:
        self.session.commit(outcome, self.now)
        if not outcome.appends:
            return
        state = self.session.snapshot(KEY, self.now)
        kinds = {event.type for event in state.events}
        if "grabbed" in kinds and state.card:
            self.explained_at = self.now + self.explaining
            return
        self.since = self.now
        if "revealed" in kinds and state.variant.grabs:
            self.spent.update(cards=1, looks=int(state.look_left_ms > 0))
            people = [number for number, seat in enumerate(state.seats) if seat.mine]
            game = self.session.ledger.game
            self.grabs = {seat: grab for seat in people if (grab := _plan_grab(game, self.rng))}


def _is_hers(state: Snapshot) -> bool:
    return state.turn is not None and state.seats[state.turn].mine


def _plan_grab(game: Game, rng: Random) -> PlannedGrab | None:
    lacking = [len(row.missing - game.card.animals) for row in game.rows] if game.card else []
    for lacks, chance in ((0, NOTICES), (1, BLUNDERS)):
        if lacks in lacking and rng.random() < chance:
            return PlannedGrab(lacking.index(lacks) + 1, rng.uniform(*REACTION_S))
    return None


def spent_in(games: int, mode: Mode, seats: list[NewSeat], explaining: float = 0) -> Counter[str]:
    return sum((Sitting(mode, seats, explaining, seed).play() for seed in range(games)), Counter())


def share_waited(games: int, mode: Mode, explaining: float = 0) -> float:
    """The share of a game against a robot for which a child waits."""
    spent = spent_in(games, mode, [NewSeat(), NewSeat(bot="gentle")], explaining)
    return 1 - spent["playing"] / spent["game"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    parser.add_argument("--explaining", type=float, default=0, metavar="SECONDS", help="this page has none")
    options = parser.parse_args()
    games, explaining = options.games, options.explaining
    if games < 1:
        parser.error("--games is at least 1")
    for mode in MODES:
        print(f"{mode}, against a robot: she waits for {share_waited(games, mode, explaining):.1%} of a game")
    spent = spent_in(games, "race", [NewSeat(), NewSeat()], explaining)
    print(f"race of two people: {spent['imposed'] / games:.1f} s of imposed waiting in a game")
    print(f"  {spent['looks'] / spent['cards']:.1%} of the cards have a looking time")


if __name__ == "__main__":
    main()
