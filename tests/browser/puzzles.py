"""A child at the owl's tree, and puzzles that a test chooses for her."""

from barnful.puzzles import Puzzle
from barnful.puzzles.hints import hint
from barnful.puzzles.puzzle import Task
from tests.browser.families import at_home, knowing
from tests.browser.scenes import on_stage

MIA = "tractor-1"
# The rabbit fits every stall, and fills the first.
EASY = Puzzle((("pony+goat+chicken", "duck+mouse"), ("goat",), (), ("duck",)), ("rabbit",), 1, 1, (1,))
# Stalls 1 and 2 each need a duck, and stall 2 needs the mouse as well. No card may be wasted.
TRICKY = Puzzle(
    (("pony+goat+chicken", "rabbit", "mouse"), ("pony", "goat+rabbit", "chicken"), ("duck", "mouse"), ()),
    ("duck", "mouse", "duck"),
    2,
    3,
    (2, 2, 1),
)
# The duck fills stall 1, unless it goes to stall 4.
NO_BARN = Puzzle(
    (("pony+goat+chicken", "rabbit", "mouse"), ("duck",), ("duck+mouse",), ("pony",)),
    ("goat", "duck", "mouse"),
    0,
    3,
    (2, 4, 2),
)


def climber(device, edition, solved=0, has_seen=True):
    """Opens the start page for Mia."""
    return climbing(knowing(device, edition, "Mia"), solved, has_seen)


def climbing(device, solved=0, has_seen=True):
    """Lets her have played a game, and solved so many puzzles, five to a level."""
    facts = {f"solved {at // 5 + 1} {at}": True for at in range(solved)}
    facts |= {"seen lanterns": True, "seen none": True} if has_seen else {}
    script = """([id, facts]) => h.change((home) =>
        (h.hasFarm(home, id) ? home : h.givePresent(home, id, "game")).set(`climb/${id}`, facts))"""
    at_home(device, script, [MIA, facts])
    return device


def keep(device, puzzle, placings=()):
    """Makes this the puzzle that she has under way at its level."""
    attempt = {"stalls": puzzle.stalls, "cards": puzzle.cards, "barns": puzzle.barns, "placings": placings}
    kept = {f"open {puzzle.level}": {"seed": 99, "attempt": attempt, "isHinted": False}}
    at_home(device, "([id, kept]) => h.change((home) => home.set(`climb/${id}`, kept))", [MIA, kept])


def enter(device, level):
    """From the start page or the tree to a level's table."""
    way_in, place = device.page.get_by_test_id("puzzles"), device.page.get_by_test_id(f"level-{level}")
    way_in.or_(place).wait_for()
    if way_in.count():
        device.tap(way_in)
    device.tap(place)
    device.page.get_by_test_id("goal").wait_for()
    device.next_frames()


def open_puzzle(device, puzzle, placings=()):
    keep(device, puzzle, placings)
    enter(device, puzzle.level)


def under_way(device, level):
    """Her puzzle of this level as it is saved."""
    at_home(device, "() => {}")
    script = """async ([id, level]) =>
        (await load("household/climb")).underWay((await load("saved/home")).home(), id, level)"""
    return on_stage(device, script, [MIA, level])


def place(device, *stalls):
    """Taps each stall, and waits until the table shows the card there."""
    table = device.page.get_by_test_id("table")
    for stall in stalls:
        before = table.evaluate("(it) => JSON.stringify(it.dataset)")
        device.tap(device.stall(stall))
        device.until(lambda: table.evaluate("(it) => JSON.stringify(it.dataset)") != before)  # noqa: B023
        device.next_frames()


def solve(device, level):
    """Solves whatever puzzle she has, by Python's own hints."""
    attempt = device.until(lambda: under_way(device, level))["attempt"]
    task, placings = Task(attempt["stalls"], attempt["cards"], attempt["barns"]), attempt["placings"]
    while len(placings) < level:
        placings.append(hint(task, placings).stall)
        place(device, placings[-1])
    device.result.wait_for()
