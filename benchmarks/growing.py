"""How often a child wins against the robot that grows with her.

    python benchmarks/growing.py [PART...] [--jobs J] [--share 0.1]

The parts are curve, settling, modes and tables. A tie is shared unless a column says otherwise. The children
are models. At each turn one sees, never, half the time or always, what there is to take, and then chooses
like `greedy`. Otherwise she takes no row if she can help it, or where the fewest cards win plays anywhere.
In `race` she sees a full row just as often, and grabs it after 1.5 to 3 s; she grabs falsely at one in ten of
the cards that nearly fill a row, and has no head start.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np
from strength import interval, options_with_parts

from barnful import Game, bots
from barnful.bots.choices import best
from barnful.bots.growth import FIRST_SKILL, next_skill
from barnful.bots.reactions import plan_grab, without_filling
from barnful.rules import MODES, STALLS, Choice, Grab, Grabs, Play

CHILDREN = {"never": 0.0, "half": 0.5, "always": 1.0}
GAMES, SHOWN = 20, (1, 5, 10, 20)
REACTION, FALSE_GRABS = (1.5, 3.0), 0.1


def child(sees: float, view: Game, rng: Random) -> Choice:
    if rng.random() < sees:
        return bots.get("greedy")(view, rng)
    options = view.options
    return best(view, options, [view.variant.card_worth > 0 and not each.take for each in options], rng)


def grabs(
    game: Game, people: Sequence[int], sees: float, skill: float, rng: Random
) -> Iterator[tuple[float, Grab]]:
    lacking = {stall: len(game.row(stall).missing - game.card.animals) for stall in STALLS}
    full, nearly = ([stall for stall in STALLS if lacking[stall] == count] for count in (0, 1))
    for seat in range(game.players):
        if seat not in people:
            if plan := plan_grab(bots.GROWING, game, rng, skill):
                yield plan.delay, Grab(seat, plan.stall)
        elif full and rng.random() < sees:
            yield rng.uniform(*REACTION), Grab(seat, rng.choice(full))
        elif nearly and rng.random() < FALSE_GRABS:
            yield rng.uniform(*REACTION), Grab(seat, rng.choice(nearly))


def play(game: Game, people: Sequence[int], sees: float, skill: float, rng: Random) -> Game:
    robot, grabbed = bots.at_skill(skill), ()
    while not game.over:
        if game.phase in ("draw", "deal"):
            game = game.play(game.top_card_move(game.unseen.draw(rng)))
        elif game.phase == "grab":
            settled = Grabs.fastest(grabs(game, people, sees, skill, rng))
            grabbed = [seat for seat, stall in settled.grabs if game.row(stall).is_filled_by(game.card)]
            game = game.play(settled)
        else:
            view = game.view(game.turn)
            choice = child(sees, view, rng) if game.turn in people else robot(view, rng)
            if game.variant.grabs and game.turn not in grabbed:
                choice = without_filling(view, choice, rng)
            game = game.play(choice) if isinstance(choice, Play) else game.place(choice)
    return game


def share(end: Game, people: Sequence[int]) -> float:
    return sum(seat in people for seat in end.winners) / len(end.winners)


def fixed(mode: str, sees: float, skill: float, number: int) -> float:
    rng = Random(f"fixed {mode} {sees} {skill} {number}")
    return share(play(Game.new(2, mode, number % 2), [0], sees, skill, rng), [0])


def career(mode: str, people: int, robots: int, sees: float, number: int) -> list[tuple[float, float]]:
    """The robot's skill in each of a child's first games, and her share of the win."""
    rng, seats = Random(f"career {mode} {people} {robots} {sees} {number}"), range(people)
    skill, played = FIRST_SKILL, []
    for games in range(GAMES):
        end = play(Game.new(people + robots, mode, rng.randrange(people + robots)), seats, sees, skill, rng)
        played.append((skill, share(end, seats)))
        skill = round(next_skill(skill, games, end, seats), 3)
    return played


class Runs:
    def __init__(self, pool: Executor, share: float) -> None:
        self.pool, self.share = pool, share

    def of(self, count: int, *task: object) -> np.ndarray:
        numbers = range(max(round(count * self.share), 2))
        return np.array(list(self.pool.map(partial(*task), numbers, chunksize=10)))

    def curve(self) -> None:
        """The child who always sees is `greedy`."""
        for eighths in range(9):
            won = 1 - self.of(2000, fixed, "classic", 1.0, eighths / 8)
            print(f"at_skill({eighths}/8) against greedy, {len(won)} games: {interval(won)}", flush=True)

    def settling(self) -> None:
        for name, sees in CHILDREN.items():
            skills, won = self.of(400, career, "classic", 1, 1, sees).T
            # A child's own chance in a game is read off a line through all games at about that skill.
            near = np.rint(skills * 16).astype(int).ravel()
            counts = np.bincount(near)
            means = (
                np.bincount(near, each.ravel())[counts > 0] / counts[counts > 0] for each in (skills, won)
            )
            chances = 100 * np.interp(skills, *means)
            for game in SHOWN:
                low, high = np.percentile(chances[game - 1], [10, 90])
                print(
                    f"{name:6} game {game:2}: skill {skills[game - 1].mean():.2f},"
                    f" won {interval(won[game - 1])}, chance {chances[game - 1].mean():.0f},"
                    f" for 8 in 10 of {won.shape[1]} children {low:.0f} to {high:.0f}"
                )
            late = won[10:]
            figures = (interval(each.mean(axis=0)) for each in (late, late == 1, late > 0))
            print("{:6} games 11 to 20: won {}, outright {}, with ties {}".format(name, *figures), flush=True)

    def modes(self) -> None:
        for mode in MODES[1:]:
            for name, sees in CHILDREN.items():
                high, low = (interval(self.of(150, fixed, mode, sees, skill)) for skill in (0, 1))
                print(
                    f"{mode:10} {name:6} at skill 0 {high}, at 1 {low}, {self._late(mode, 1, 1, sees)}",
                    flush=True,
                )

    def tables(self) -> None:
        for people, robots in (1, 2), (1, 4), (2, 1), (2, 2), (4, 1):
            for name, sees in CHILDREN.items():
                late = self._late("classic", people, robots, sees)
                print(f"{people} people, {robots} robots, {name:6} {late}", flush=True)

    def _late(self, mode: str, people: int, robots: int, sees: float) -> str:
        skills, won = self.of(30, career, mode, people, robots, sees).T[:, 10:]
        return f"games 11 to 20: {interval(won.mean(axis=0))} at skill {skills.mean():.2f}"


def main() -> None:
    options = options_with_parts(__doc__, ["curve", "settling", "modes", "tables"])
    with ProcessPoolExecutor(options.jobs) as pool:
        for part in options.parts:
            getattr(Runs(pool, options.share), part)()


if __name__ == "__main__":
    main()
