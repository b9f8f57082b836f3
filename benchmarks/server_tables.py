"""How long `barnful tables` takes with many stored tables.

    python benchmarks/server_tables.py [--tables 20000] [--upgraded]

Half of the games are played to the end, and the others stop anywhere. Filling the store takes a minute.
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from subprocess import run

sys.path.insert(0, str(Path(__file__).parents[1]))

from barnful.rules import Game, Move, Place, Reveal
from barnful.server.store import Append, Database, Store, schema
from barnful.table.opening import new_table_id
from tests.harness import opened

RUNS, GAMES, AT_ONCE = 5, 100, 200


def whole_game(rng: Random) -> list[Move]:
    game, moves = Game.new(), []
    while not game.over:
        moves.append(Place(rng.choice(game.legal_stalls)) if game.card else Reveal(game.unseen.draw(rng)))
        game = game.play(moves[-1])
    return moves


def fill(store: Store, tables: int, rng: Random) -> None:
    games = [whole_game(rng) for _ in range(GAMES)]

    def table(number: int) -> Append:
        moves = rng.choice(games)
        played = moves if number % 2 else moves[: rng.randrange(len(moves))]
        return Append(new_table_id(rng), 0, [opened(str(number)), *played])

    for start in range(0, tables, AT_ONCE):
        store.append([table(number) for number in range(start, min(start + AT_ONCE, tables))])


def list_tables(file: Path) -> tuple[float, int]:
    command, began = [sys.executable, "-m", "barnful", "tables", "--database", file], time.perf_counter()
    printed = run(command, capture_output=True, text=True, check=True).stdout
    return time.perf_counter() - began, printed.count("#token=")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=20_000)
    parser.add_argument("--upgraded", action="store_true", help="also time a store without summaries")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, closing(Database.at(f"{folder}/games")) as database:
        file = Path(folder, "games")
        database.open()
        fill(Store(database), options.tables, Random(1))
        database.close()
        seconds, [links, *_] = zip(*(list_tables(file) for _ in range(RUNS)), strict=True)
        print(f"{options.tables:,} tables in {file.stat().st_size / 1e6:.0f} MB, {links:,} of them listed")
        print(f"Median of {RUNS} runs {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")
        if options.upgraded:
            with database.engine.begin() as connection:
                connection.execute(schema.summaries.delete())
            print(f"The first run after an upgrade from format 1: {list_tables(file)[0]:.0f} s")


if __name__ == "__main__":
    main()
