"""The mode in which all win or the storm does: its rules, its partners, its table and its commands."""

import json
from itertools import permutations
from random import Random

import pytest

from barnful import ANIMALS, Game, IllegalMove, Malformed, Record, RecordError, bots, coach, lab
from barnful.bots import partner
from barnful.rules import STANDARD_DECK, short_deck
from barnful.table.messages import FinishCommand, NewSeat, RematchCommand
from barnful.table.refusal import Refusal
from barnful.terminal import describe
from tests.table.test_session import Host

FULL = "+".join(ANIMALS)


def positions(bot, seed, **options):
    rng, game = Random(seed), Game.new(mode="together", **options)
    pile = Random(seed).sample(game.unseen.cards, len(game.unseen))
    while not game.over:
        yield (game := game.reveal(pile.pop()))
        game = game.place(bot(game.view(game.turn), rng))
    yield game


def wins(name, games, **options):
    return sum(bool([*positions(bots.get(name), seed, **options)][-1].winners) for seed in range(games))


@pytest.mark.parametrize(
    ("deck", "barns"), [(None, 7), ({FULL: 1}, 1), ({FULL: 2}, 1), ({FULL: 3, "pony": 9}, 2), ({FULL: 6}, 4)]
)
def test_the_default_goal_is_two_thirds_of_the_rarest_animal(deck, barns):
    assert Game.new(mode="together", deck=deck).barns == barns


@pytest.mark.parametrize("barns", [0, 12, -1, 2.5, True, "3"])
def test_a_goal_out_of_range_is_refused(barns):
    with pytest.raises(Malformed, match="from 1 to 11"):
        Game.new(mode="together", barns=barns)


def test_a_deck_without_an_animal_and_barns_in_another_mode_are_refused():
    with pytest.raises(Malformed, match="no goat"):
        Game.new(mode="together", deck={"pony": 5})
    with pytest.raises(RecordError, match="barns") as refusal:
        Record.parse(
            json.dumps({"format": 1, "mode": "avoid", "players": ["A", "B"], "barns": 3, "moves": []})
        )
    assert refusal.value.move is None
    assert (Game.new().barns, Game.new().filled) == (None, None)


def test_each_take_counts_for_all_and_the_last_one_ends_the_game():
    game = Game.new(3, "together", deck={FULL: 5}, barns=2).reveal(FULL).place(1)
    assert (game.filled, game.over, game.winners) == (1, False, ())
    assert game.finish().winners == ()
    game = game.reveal(FULL).place(4)
    assert (game.filled, game.scores, game.left, game.winners) == (2, (1, 1, 0), 3, (0, 1, 2))
    with pytest.raises(IllegalMove, match="over"):
        game.reveal(FULL)


def test_the_terminal_says_how_near_it_was():
    *_, game = positions(bots.get("random"), 1, barns=11)
    assert describe(game).endswith(
        f"The storm was first, with {game.filled} of 11 barns filled. Nobody wins."
    )


@pytest.mark.slow
@pytest.mark.all_only
def test_two_careful_partners_fill_nine_barns_in_most_games_and_strong_in_no_fewer():
    careful = wins("careful", 200, barns=9)
    assert 120 <= careful <= wins("strong", 200, barns=9)


def test_a_robot_at_any_skill_helps():
    for game in [*positions(bots.get("random"), 2)][:-1]:
        assert bots.at_skill(0)(game, Random(1)) == bots.get("careful")(game, Random(1))


def won_orders(game):
    """In how many orders of the pile the best play wins, by trying everything on the rules themselves."""
    if game.over:
        return len([*permutations(game.unseen)]) * bool(game.winners)
    revealed = [game.reveal(card) for card in game.unseen]
    return sum(max(won_orders(each.place(stall)) for stall in each.legal_stalls) for each in revealed)


def test_near_the_end_strong_takes_a_stall_with_the_best_chance():
    mattered = 0
    for seed in range(40):
        for game in positions(bots.get("greedy"), seed, deck=short_deck(STANDARD_DECK), barns=4):
            if game.card and game.left <= 3:
                orders = {stall: won_orders(game.place(stall)) for stall in game.legal_stalls}
                assert {orders[stall] for stall in partner.best_stalls(game)} == {max(orders.values())}
                mattered += len(set(orders.values())) > 1
    assert mattered > 5


def test_hints_are_true_and_warn_of_no_partner():
    reasons = set()
    for seed in range(6):
        for game in [*positions(bots.get("random"), seed)][:-1]:
            hint = coach.hint(game)
            missing, shown = game.row(hint.stall).missing, game.card.animals
            reasons.add(hint.reason)
            assert hint.stall in game.legal_stalls and hint.other is None
            assert {
                "only": len(game.legal_stalls) == 1,
                "fills": missing <= shown,
                "any": not any(row.fits(game.card) for row in game.rows),
                "brings": set(hint.animals) == missing & shown != set(),
                "nearly_full": set(hint.animals) == missing - shown != set(),
            }[hint.reason]
    assert len(reasons) == 5


def test_the_lab_counts_the_wins_of_all_and_refuses_a_tournament():
    result = lab.simulate(["careful", "gentle"], mode="together", barns=8, games=40, seed=1)
    assert 0.5 < result.wins[0].value == result.wins[1].value < 1
    assert (result.ties.value, result.to_json()["barns"]) == (0, 8)
    with pytest.raises(Malformed, match="together"):
        lab.tournament(["careful", "gentle"], mode="together")


def table(**options):
    return Host(NewSeat(), NewSeat(bot="growing"), mode="together", **options)


@pytest.mark.parametrize(
    ("options", "barns"),
    [({}, 7), ({"barns": 9}, 9), ({"level": 0.8}, 9), ({"level": 0}, 1), ({"level": 0.8, "short": True}, 4)],
)
def test_a_table_takes_a_number_of_barns_or_a_level(options, barns):
    host = table(**options)
    assert (host.state().barns, host.state().filled, host.session.info().barns) == (barns, 0, barns)


@pytest.mark.parametrize("options", [{"level": 2}, {"level": 0.5, "barns": 3}, {"barns": 9, "short": True}])
def test_a_table_refuses_a_goal_that_cannot_be(options):
    with pytest.raises(Refusal, match=r"level|barns"):
        table(**options)


@pytest.mark.parametrize(("options", "barns"), [({}, 9), ({"short": True}, 4), ({"level": 0.45}, 5)])
def test_a_rematch_is_as_hard_unless_the_host_says_otherwise(options, barns):
    session = table(barns=9).session
    session.commit(session.handle("host", FinishCommand(session.ledger.seq), 0), 0)
    rematch = session.handle("host", RematchCommand(session.ledger.seq, **options), 0)
    assert rematch.appends[1].entries[0].setup.parameters == {"barns": barns}
