import weakref
from concurrent.futures import Executor, Future
from random import Random

import pytest

from barnful import Game, Malformed, Record, lab
from barnful.bots.reactions import PlannedGrab
from barnful.lab import plain
from barnful.lab.entrants import enter
from barnful.lab.intervals import estimate, share
from tests.lab import own_bots

SIX = "pony+goat+rabbit+duck+chicken+mouse"


def numbers(result):
    return result.to_json() | {"seconds": None}


@pytest.mark.parametrize("run", [lab.simulate, lab.tournament])
def test_the_kernel_gives_the_same_result_for_any_number_of_jobs(run):
    bots = ["random", "greedy", "gentle"]
    one, three = (numbers(run(bots, games=800_001, seed=5, jobs=jobs)) for jobs in (1, 3))
    assert one == three != numbers(run(bots, games=800_001, seed=6)) | {"seed": 5}


@pytest.mark.parametrize("force_plain", [False, True])
@pytest.mark.parametrize(("mode", "wins", "ties"), [("classic", [1, 0, 0], 0), ("avoid", [0, 0, 0], 1)])
def test_sole_wins_ties_and_scores_are_counted(mode, wins, ties, force_plain):
    result = lab.simulate(["random"] * 3, games=37, mode=mode, deck={SIX: 4}, plain=force_plain).to_json()
    assert (result["games"], result["wins"], result["ties"]) == (37, wins, ties)
    assert result["mean_scores"] == [2, 1, 1]


@pytest.mark.parametrize(
    ("bots", "options", "reason"),
    [
        (["random", "random"], {"mode": "race"}, "race"),
        (["random", own_bots.first], {}, "the bot first"),
        (["random", own_bots.any_play], {"mode": "hand"}, "the batches lack the bot any_play"),
        (["random", "random"], {"plain": True}, "as asked"),
    ],
)
def test_what_no_fast_engine_plays_runs_on_the_plain_rules_and_says_so(bots, options, reason):
    result = lab.simulate(bots, games=2, **options)
    assert result.engine == "plain"
    assert reason in result.why_plain


def test_both_engines_agree_within_their_intervals():
    slow, fast = (
        lab.simulate(["random", "gentle"], games=games, seed=1, plain=games < 1000) for games in (500, 10**5)
    )
    assert slow.wins[0].low < fast.wins[0].value < slow.wins[0].high


def test_every_seating_plays_the_same_shuffle():
    games = []

    def watcher(name):
        def bot(game, rng):
            if game.card_no == 1:
                games.append([])
            games[-1].append((name, game.card))
            return rng.choice(game.legal_stalls)

        return bot

    result = lab.tournament([watcher(name) for name in "abc"], players=3, games=7)
    assert (result.games, result.shuffles, result.games_each) == (12, 2, 12)
    dealt = {("".join(name for name, _ in game[:3]), tuple(card for _, card in game)) for game in games}
    assert len(dealt) == 12
    assert len({pile for _, pile in dealt}) == 2


def test_the_interval_knows_that_rotation_cancels_the_luck_of_the_shuffle():
    twins = lab.tournament([own_bots.first, own_bots.first], games=400, seed=1, deck={SIX: 1, "pony": 3})
    unpaired = share(200, 400)
    assert [standing.bot for standing in twins.ranking] == ["first", "first #2"]
    rate, lead = twins.ranking[0][1:]
    assert (rate.value, lead.value) == (0.5, 0)
    assert rate.high - rate.low < (unpaired.high - unpaired.low) / 4


@pytest.mark.slow
def test_intervals_hold_the_truth_in_95_of_100_tournaments():
    bots = ["greedy", "random", "gentle"]
    truth = lab.tournament(bots, games=12_000_000, seed=0).ranking[1]
    runs = [lab.tournament(bots, games=6000, seed=seed).ranking[1] for seed in range(1, 1001)]
    for field in "win_rate", "lead":
        value = getattr(truth, field).value
        held = sum(getattr(run, field).low <= value <= getattr(run, field).high for run in runs)
        assert 0.93 < held / len(runs) < 0.97


def test_an_interval_never_claims_certainty():
    assert share(3, 3).low < 0.5 < share(3, 3).high == 1
    assert estimate(1, 60, 3600, most=120).low < 0.2


def test_ties_are_split_so_that_win_rates_add_up():
    result = lab.tournament(["random", "greedy", "gentle", "careful"], players=4, games=2400, mode="avoid")
    assert sum(standing.win_rate.value for standing in result.ranking) == pytest.approx(1)


class Counting(Executor):
    """Answers every chunk like the first, and counts the futures that are still held."""

    def __init__(self):
        self.alive, self.most, self.answer = weakref.WeakSet(), 0, None

    def submit(self, function, *arguments):
        self.answer = function(*arguments) if self.answer is None else self.answer
        future = Future()
        future.set_result(self.answer)
        self.alive.add(future)
        self.most = max(self.most, len(self.alive))
        return future


def test_a_run_of_any_length_holds_only_so_many_chunks():
    def stop_after_a_billion(result):
        if result.games > 10**9:
            raise KeyboardInterrupt

    executor = Counting()
    with pytest.raises(KeyboardInterrupt):
        lab.simulate(["random"] * 2, games=10**15, executor=executor, progress=stop_after_a_billion)
    assert 1 < executor.most <= 512


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (own_bots.raises, r"raises raised ZeroDivisionError.*own_bots.py, line \d+"),
        (own_bots.quits, "quits raised SystemExit"),
        (own_bots.stubborn, "stubborn picked an illegal stall: stall 1 already has"),
        (own_bots.silent, "silent picked an illegal stall: .* not None"),
    ],
)
@pytest.mark.parametrize("mode", ["classic", "race"])
def test_a_failing_bot_is_named_with_the_record_that_shows_it(bot, cause, mode):
    with pytest.raises(lab.BotFailure, match=cause) as caught:
        lab.tournament(["greedy", bot], games=10, mode=mode, seed=1)
    record = Record.parse(caught.value.record.dumps())
    game = record.game()
    assert record.players[game.turn] == caught.value.bot == bot.__name__
    with pytest.raises((ValueError, ZeroDivisionError, SystemExit)):
        game.place(bot(game, Random()))


def test_in_race_the_fastest_grab_of_a_stall_wins(monkeypatch):
    delays = {"random": 2.0, "gentle": 1.0, "careful": 3.0}
    monkeypatch.setattr(plain, "plan_grab", lambda name, game, rng: PlannedGrab(1, delays[name]))
    setup = Game.new(3, "race", deck={SIX: 5}).setup
    assert plain.play(setup, enter(delays), list(setup.deck), Random(1)).scores == (0, 5, 0)


def test_in_race_a_bot_does_not_fill_a_row_that_it_overlooked(monkeypatch):
    monkeypatch.setattr(plain, "plan_grab", lambda name, game, rng: None)
    setup = Game.new(2, "race", deck={"pony": 1, SIX.removeprefix("pony+"): 1}).setup
    assert plain.play(setup, enter(["greedy"] * 2), list(setup.deck), Random(1)).scores == (0, 0)


def test_several_jobs_refuse_a_bot_that_cannot_be_sent_to_them():
    with pytest.raises(Malformed, match="top of a module"):
        lab.simulate([lambda game, rng: 1, "random"], games=100, jobs=2)
