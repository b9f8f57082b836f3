import pytest

from barnful.rules import Card, Grabs, Place, Reveal
from barnful.table.messages import GrabCommand, UndoCommand
from barnful.table.seats import Settings
from tests.positions import NEEDS_A_MOUSE, moves_for


@pytest.fixture
def race(sit):
    """The mouse that fills stall 1 has just been revealed by seat 0."""

    def start(*holders, **options):
        at = sit(
            *holders or ("host", "guest"), mode="race", moves=moves_for(NEEDS_A_MOUSE, mode="race"), **options
        )
        at.save([Reveal(Card("mouse"))])
        return at

    return start


def test_a_card_is_placed_only_after_the_looking_time_with_its_empty_grabs(race):
    at = race()
    seq = at.state().seq
    at.wait(2.99)
    assert (at.state().legal, at.refusal(at.place, "host", 2)) == ((), "too_early")
    at.wait(0.02)
    assert (at.state().phase, at.state().legal, at.state().seq) == ("grab", (1, 2, 3, 4), seq)
    at.place("host", 2)
    assert (at.log[-2], at.state().seq) == (Grabs(), seq + 2)
    assert at.refusal(at.send, "host", UndoCommand) == "illegal"


@pytest.mark.parametrize(
    ("card", "look_ms"),
    [("mouse", 0), ("chicken+mouse", 0), ("duck+chicken+mouse", 5000), ("pony+goat+duck", 5000)],
)
def test_a_card_has_a_looking_time_only_if_a_row_lacks_no_more_animals_than_it_shows(sit, card, look_ms):
    row = [Reveal(Card("pony+goat+rabbit")), Grabs(), Place(1)]
    deck = ["pony+goat+rabbit", card, "duck"]
    at = sit("host", "guest", mode="race", deck=dict.fromkeys(deck, 1), moves=row, head_starts={0: 2000})
    at.save([Reveal(Card(card))])
    state = at.state()
    assert (state.phase, state.look_left_ms, bool(state.legal)) == ("grab", look_ms, not look_ms)


def test_a_card_without_a_looking_time_can_be_grabbed_until_it_is_placed(sit):
    at = sit("host", "guest", mode="race")
    at.draw("host")
    at.wait(10)
    at.grab("guest", 1, 2, 10_000)
    assert at.refusal(at.place, "host", 1) == "too_early"
    at.wait(0.51)
    assert (at.state().phase, at.log[-1].grabs) == ("place", ((1, 2),))


def test_grabs_count_until_the_card_is_placed(race):
    at = race()
    at.wait(60)
    at.grab("guest", 1, 1, 60_000)
    assert at.refusal(at.place, "host", 1) == "too_early"
    at.wait(1)
    assert at.state().scores == (0, 3)


def test_the_quicker_reaction_beats_the_better_connection(race):
    at = race()
    at.table.attend({"host": 0.0, "guest": 0.2}, at.now)
    at.wait(0.7)
    at.grab("host", 0, 1, 700)
    at.wait(0.1)
    at.grab("guest", 1, 1, 600)
    at.wait(1)
    assert at.state().scores == (0, 3)


@pytest.mark.parametrize(("round_trip", "late_by"), [(0.0, 0.15), (5.0, 0.65)])
def test_a_claim_is_believed_only_as_far_as_the_capped_round_trip_allows(race, round_trip, late_by):
    at = race()
    at.table.attend({"host": 0.0, "guest": round_trip}, at.now)
    at.wait(0.7)
    at.grab("host", 0, 1, 700)
    at.wait(late_by)
    at.grab("guest", 1, 1, 0)
    at.wait(2)
    assert at.state().scores == (3, 0)


def test_with_two_seconds_head_start_a_grab_at_2_5_beats_one_at_0_7(race):
    at = race(head_starts={1: 2000})
    assert at.state().look_left_ms == 5000
    at.wait(0.7)
    at.grab("host", 0, 1, 700)
    assert at.table.round.closes_at == pytest.approx(0.7 + 0.5 + 2)
    at.wait(1.8)
    at.grab("guest", 1, 1, 2500)
    at.wait(1)
    assert at.state().scores == (0, 3)


def test_a_round_stays_open_half_a_second_after_a_grab_arrives(race):
    at = race(head_starts={1: 2000})
    at.wait(1)
    at.grab("guest", 1, 1, 1000)
    assert at.table.round.closes_at == pytest.approx(1.5)


def test_a_wrong_grab_leaves_the_others_their_looking_time_and_a_right_one_ends_it(race):
    at = race("host", "guest", "third")
    at.wait(0.3)
    at.grab("host", 0, 2, 300)
    at.wait(2)
    assert (at.state().phase, at.state().look_left_ms) == ("grab", 700)
    at.grab("guest", 1, 1, 2300)
    at.wait(0.51)
    assert at.state().scores == (0, 2, 0)  # After several grabs, the card goes to no caller.


@pytest.mark.parametrize(("wrong", "closes_at"), [([0], 5.0), ([0, 1], 2.8)])
def test_wrong_grabs_are_judged_when_the_looking_is_over_or_everybody_has_grabbed(race, wrong, closes_at):
    at = race(head_starts={1: 2000})
    at.wait(0.3)
    for seat in wrong:
        at.grab(("host", "guest")[seat], seat, 2 + seat, 300)
    at.wait(closes_at - 0.31)
    assert at.state().phase == "grab"
    at.wait(0.02)
    assert at.state().phase == "place"


def test_a_huge_claim_does_not_hold_the_table_up(race):
    at = race()
    at.grab("guest", 1, 1, 10**9)
    at.wait(1)
    assert at.state().phase == "draw"


def test_the_first_grab_stands_and_a_card_has_one_round(race):
    at = race()
    assert at.refusal(at.grab, "guest", 0, 1, 5) == "not_your_turn"
    assert at.refusal(at.handle, "guest", GrabCommand(1, 1, 2, 5), 0.0) == "stale"
    at.grab("guest", 1, 2, 5)
    assert at.refusal(at.grab, "guest", 1, 1, 5) == "too_late"
    assert [(call.seat, call.stall) for key in ("guest", "host") for call in at.state(key).calls] == [
        (1, 2),
        (1, None),
    ]
    at.wait(3)
    assert (at.state().phase, at.refusal(at.grab, "host", 0, 1, 5)) == ("place", "too_late")


def test_after_a_restart_the_same_card_returns_after_a_countdown_without_its_pending_grab(race):
    at = race()
    at.grab("guest", 1, 1, 5)
    at.restart({})
    at.wait(60)
    at.table.attend({"host": 0.0, "guest": 0.0}, at.now)
    assert (at.state().card, at.state().countdown_ms, at.state().calls) == ("mouse", 3000, [])
    assert at.refusal(at.grab, "host", 0, 1, 5) == "too_early"
    at.wait(3)
    assert (at.state().countdown_ms, at.state().look_left_ms) == (0, 3000)


def test_a_bot_either_grabs_the_row_or_leaves_it_unfilled(race):
    endings = set()
    for seed in range(40):
        at = race("bot:greedy", "host", seed=seed)
        at.wait(20)
        endings.add((at.log[8].grabs, at.state().scores))
    assert endings == {(((0, 1),), (3, 0)), ((), (0, 0))}


def test_a_bot_places_only_after_the_caller_could_ask_it_elsewhere(sit):
    moves = moves_for(NEEDS_A_MOUSE, mode="race")
    at = sit("bot:strong", "host", mode="race", moves=moves, settings=Settings(pace=0))
    at.save([Reveal(Card("pony"))])
    at.table.round.plans.clear()
    assert (at.table.bot_to_place(3), at.table.advance(3)) == (None, [])
    assert at.table.bot_to_place(3)[0] == "strong"
    assert at.table.advance(3, answer=4)[-1] == Place(4)
