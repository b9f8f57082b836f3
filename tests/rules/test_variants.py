"""What differs between modes is asked of a Variant, and code with its own rules refuses a new one."""

import ast
from pathlib import Path
from random import Random

import pytest

import barnful
from barnful import Game, IllegalMove, Malformed, Record, bots, coach, lab
from barnful.bots.strong.network import family_of
from barnful.envs.encoding import Encoding, rewards
from barnful.rules import MODES, VARIANTS, Variant
from barnful.rules.goals import FEWEST
from barnful.rules.together import BARNS
from barnful.table.messages import NewSeat
from barnful.terminal import describe
from tests.table.test_session import Host

SOURCE = Path(barnful.__file__).parent
CONSTANTS = {mode.upper() for mode in MODES}


def comparisons_of_a_mode(code):
    """The lines that single a mode out, by its name or its constant."""

    def names_one(node):
        return any(
            getattr(part, "id", None) in CONSTANTS or (isinstance(part, ast.Constant) and part.value in MODES)
            for part in ast.walk(node)
        )

    nodes = ast.walk(ast.parse(code))
    return [node.lineno for node in nodes if isinstance(node, ast.Compare | ast.pattern) and names_one(node)]


@pytest.mark.parametrize(
    "code",
    ['mode != "race"', 'mode in ("classic", "x")', "variant is AVOID", 'match mode:\n case "race": pass'],
)
def test_a_comparison_of_a_mode_is_noticed(code):
    assert comparisons_of_a_mode(code)


def test_no_module_compares_a_modes_name():
    found = {str(file): comparisons_of_a_mode(file.read_bytes()) for file in SOURCE.rglob("*.py")}
    assert len(found) > 50
    assert {file: lines for file, lines in found.items() if lines} == {}


@pytest.fixture
def golf(monkeypatch):
    """A fourth mode that only the rules have heard of: the fewest win, and nobody has to dodge."""
    monkeypatch.setitem(VARIANTS, "golf", Variant("golf", FEWEST))
    return Game.new(mode="golf").reveal("pony")


def test_the_lab_plays_a_new_variant_on_the_plain_rules_and_by_its_goal(golf):
    result = lab.simulate(["careful", "random"], games=10, mode="golf", seed=1, jobs=1)
    alike = lab.simulate(
        ["careful", "random"], games=10, mode="avoid", free_take=True, seed=1, jobs=1, plain=True
    )
    assert result.why_plain == "the kernel lacks golf"
    assert (result.wins, result.mean_scores) == (alike.wins, alike.mean_scores)
    assert result.wins[0].value > result.wins[1].value
    assert result.mean_scores[0] < result.mean_scores[1]


@pytest.fixture(params=[{}, {"hand_size": 3}, {"grabs": True}], ids=["pile", "hands", "grabs"])
def shared(monkeypatch, request):
    """The name of a mode in which all win or none. Its goal and this Variant are all that it consists of."""
    name = f"shared{request.param_index}"
    monkeypatch.setitem(VARIANTS, name, Variant(name, BARNS, **request.param))
    return name


def at_a_table(mode, cards):
    """Two robots play a deck in which each card fills a row."""
    robot = NewSeat(bot="careful")
    host = Host(robot, robot, mode=mode, deck={"+".join(barnful.ANIMALS): cards}, barns=9)
    for _ in range(200):
        if host.session.next_deadline is not None:
            host.advance()
    return host.state(), Record.parse(host.session.record_file().text).game()


def test_a_goal_ends_a_game_early_at_a_table_and_in_its_record(shared):
    state, game = at_a_table(shared, cards=30)
    assert (state.phase, state.turn, state.winners, state.variant.goal) == ("over", None, (0, 1), "barns")
    assert (game.over, game.finished, game.options, sum(game.scores)) == (True, False, [], 9)
    assert state.left == game.left > 0
    assert describe(game).endswith("\nseat 0 and seat 1 win.")
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play(game.top_card_move(game.unseen.cards[0]))


def test_the_lab_stops_at_a_goal_and_counts_its_winners(shared):
    deck = {"+".join(barnful.ANIMALS): 30}
    result = lab.simulate(["greedy", "gentle"], games=3, mode=shared, deck=deck, barns=9, seed=1)
    assert (result.wins[0].value, sum(result.mean_scores)) == (1, pytest.approx(9))


def test_the_frameworks_encode_a_new_variant_and_reward_by_its_goal(golf):
    everyone = "+".join(barnful.ANIMALS)
    game = Encoding(mode="golf", deck={everyone: 1}).start.reveal(everyone).place(1)
    assert (game.scores, rewards(game)) == ((1, 0), [-1, 1])


def on_the_kernel(game):
    from barnful.lab import kernel

    kernel.play(game.setup, ["random", "random"], 1, "cards", "luck")


@pytest.mark.parametrize(
    "use",
    [
        pytest.param(on_the_kernel, id="kernel", marks=pytest.mark.slow),
        pytest.param(lambda game: bots.get("strong")(game, Random()), id="search"),
        pytest.param(lambda game: family_of(game.setup), id="network"),
        pytest.param(coach.hint, id="hint"),
        pytest.param(lambda game: coach.review(Record(game.setup, ("A", "B"))), id="review"),
    ],
)
def test_a_new_variant_is_refused_by_name(golf, use):
    with pytest.raises((Malformed, IllegalMove), match="golf"):
        use(golf)
