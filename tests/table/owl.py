"""When each of the owl's sentences is true, judged from a snapshot with none of the rules' code."""

ALL = {"pony", "goat", "rabbit", "duck", "chicken", "mouse"}
CHILD, ROBOT = 0, 1
ABOUT_THE_TABLE = {"first", "turns", "most", "fewest", "anywhere", "look", "left_over"}


def check(state):
    lesson = state.lesson
    if state.card is None:
        assert (lesson.topic, lesson.stall, lesson.grab, lesson.place) == (None,) * 4
        return
    card = set(state.card.split("+"))
    homes = {stall: set("+".join(row).split("+")) & ALL for stall, row in enumerate(state.stalls, 1)}
    full = {stall for stall, home in homes.items() if home | card == ALL}
    needing = {stall for stall, home in homes.items() if card - home}
    stall, hers, looking = lesson.stall, state.turn == CHILD, state.phase == "grab"
    home, wants_cards = homes.get(stall, set()), state.variant.goal == "most"
    grabs = [event for event in state.events if event.type == "grabbed"]
    wrong = [event for event in grabs if event.stall == stall and event.missing]
    goes_there = stall == lesson.place and stall in needing and not lesson.grab
    way_out = stall in full and lesson.place not in full and not looking and not wants_cards
    no_way_out = goes_there and needing <= full and not looking
    to_grab = looking and stall in full and stall == lesson.grab
    truths = {
        "first": hers and state.legal == (1, 2, 3, 4),
        "turns": True,
        "most": wants_cards,
        "fewest": not wants_cards,
        "fits": goes_there,
        "only_new": len(card) == 1 and card <= home and bool(needing),
        "mixed": len(card) > 1 and stall == lesson.place,
        "one_is_enough": goes_there and bool(card & home),
        "anywhere": not needing,
        "almost": goes_there and len(home | card) == 5,
        "fill": hers and wants_cards and goes_there and stall in full and stall in state.legal,
        "danger": hers and way_out,
        "dodge": not hers and way_out,
        "must_take": hers and no_way_out,
        "forced": not hers and no_way_out,
        "look": looking and not full,
        "grab": to_grab,
        "grab_any_time": to_grab and not hers,
        "several": to_grab and len(full) > 1,
        "left_over": len(grabs) == 2 and state.phase == "place",
        "wrong_grab": bool(wrong),
        "penalty": any(event.gain == -1 for event in wrong),
    }
    assert truths[lesson.topic], state
    assert (stall is None) == (lesson.topic in ABOUT_THE_TABLE), state
    # The finger never points at a move that is refused or wrong, and misses no grab.
    assert lesson.place in (state.legal or needing or homes), state
    assert lesson.grab in (full if looking and full else {None}), state


def check_promise(said, after):
    """What the owl said that the robot would do, it has done."""
    robots = [event for event in after.events if event.seat == ROBOT]
    match said.topic:
        case "dodge":
            assert [(event.stall == said.stall, event.taken) for event in robots] == [(False, 0)]
        case "forced":
            assert [(event.stall, event.taken > 0) for event in robots] == [(said.stall, True)]
        case "several":
            assert [(event.type, event.gain > 0) for event in robots] == [("grabbed", True)]
