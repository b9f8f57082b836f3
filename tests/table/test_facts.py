"""What a table tells a page, so that the page works nothing out."""

import pytest

from barnful import ANIMALS
from barnful.table.entries import entry_from_json, entry_to_json
from barnful.table.messages import DrawCommand, FinishCommand, GrabCommand, NewSeat, PlayCommand
from barnful.table.moving_goal import level_after
from tests.table.test_session import PERSON, Host

FULL = "+".join(ANIMALS)


@pytest.mark.parametrize(
    ("mode", "leaders"),
    [("classic", [(), (0,), (0, 1), ()]), ("avoid", [(), (1, 2), (2,), ()]), ("together", [(), (), (), ()])],
)
def test_those_lead_who_have_the_most_or_the_fewest_cards_and_nobody_while_all_are_level(mode, leaders):
    host = Host(PERSON, PERSON, PERSON, mode=mode, deck={FULL: 9})
    seen = [host.state().leaders]
    for _ in range(3):
        host.play(1)
        seen.append(host.state().leaders)
    assert seen == leaders


def test_a_barn_is_taken_with_the_new_card_and_a_shed_without():
    host = Host(deck={"pony": 9})
    host.play(2)
    assert host.state().take_sizes == (1, 2, 1, 1)
    host = Host(mode="match", deck={"pony": 20})
    host.send(PlayCommand, "pony", 3)
    assert host.state().take_sizes == (1, 1, 2, 1)


def test_a_take_in_match_says_whether_it_was_by_a_sixth_card():
    host, takes = Host(mode="match", deck=dict.fromkeys(ANIMALS, 30)), set()
    while (state := host.state()).phase != "over":
        card = min(state.plays, key=lambda card: card not in state.fit_nowhere)
        host.send(PlayCommand, card, state.plays[card][0])
        placed = host.state().events[0]
        assert placed.fills == (placed.taken > 0 and card not in state.fit_nowhere)
        takes |= {placed.fills} if placed.taken else set()
    assert takes == {True, False}


@pytest.mark.parametrize(("mode", "rows"), [("classic", (2, 1)), ("together", (1, 1))])
def test_the_rows_that_each_has_won_are_told_at_the_end(mode, rows):
    host = Host(mode=mode, deck={FULL: 3})
    host.play(1)
    assert host.state().rows_won == ()
    host.play(*[1] * (sum(rows) - 1))
    assert host.state().rows_won == rows


def test_a_grab_names_the_slower_hands_on_its_stall_and_no_others():
    host = Host(*[PERSON] * 5, mode="race", deck={FULL: 3})
    host.send(DrawCommand)
    for seat, stall, ms in [(3, 1, 900), (0, 1, 500), (1, 2, 600), (2, 1, 700), (4, 4, 800)]:
        host.carry_out(host.session.handle("host", GrabCommand(seat, stall, 1, ms), host.now))
    while host.state().calls:
        host.advance()
    assert {each.seat: each.outrun for each in host.state().events} == {0: (2, 3), 1: (), 4: ()}


def test_a_loss_takes_three_wins_back_and_the_level_stays_between_0_and_1():
    raised = level_after(level_after(level_after(0.6, True), True), True)
    assert (raised > 0.6, level_after(raised, False)) == (True, 0.6)
    assert (level_after(1, True), level_after(0, False)) == (1, 0)


def test_the_next_level_follows_from_the_one_wished_and_not_from_its_rounded_barns():
    host = Host(mode="together", deck={FULL: 4}, level=0.3)
    assert host.state().next_level is None
    host.play(1)
    host.logs[host.id] = [entry_from_json(entry_to_json(entry)) for entry in host.logs[host.id]]
    host.restart()
    assert host.state().next_level == host.session.info().next_level == level_after(0.3, True)


def test_a_lost_game_lowers_the_level_that_its_barns_come_to():
    host = Host(mode="together", deck=dict.fromkeys(ANIMALS, 1), barns=1)
    host.play(1, 2, 3, 4, 1, 2)
    assert host.state().next_level == level_after(1, False)


@pytest.mark.parametrize("options", [{"mode": "together"}, {"mode": "classic"}])
def test_a_game_that_is_ended_early_moves_no_goal(options):
    host = Host(PERSON, NewSeat(bot="growing"), **options)
    host.play(1)
    host.send(FinishCommand)
    assert (host.state().phase, host.state().next_level) == ("over", None)
