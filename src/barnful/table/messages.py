"""Every message to and from a table, once. Each is its own JSON, and the page's types are made from them."""

from dataclasses import dataclass
from typing import Literal

from barnful.bots.stand_in import BotFault
from barnful.coach import Hint
from barnful.rules import GoalName, Mode
from barnful.table.events import Event
from barnful.table.lessons import Topic
from barnful.table.refusal import Code, Reason
from barnful.table.seats import Handover, Picture, Settings, Tempo

Cards = tuple[str, ...]
TablePhase = Literal["wait", "draw", "grab", "place", "play", "over"]
_DEFAULTS = Settings()

# To a table.


@dataclass(frozen=True, slots=True)
class NewSeat:
    name: str | None = None
    picture: Picture | None = None
    bot: str | None = None
    remote: bool = False
    head_start_ms: int = 0
    skill: float | None = None
    games: int = 0
    person: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class NewTable:
    mode: Mode = "classic"
    seats: list[NewSeat]
    first: int = 0
    free_take: bool = False
    deck: dict[str, int] | None = None
    short: bool = False
    look_ms: int = _DEFAULTS.look_ms
    pace: float = _DEFAULTS.pace
    tempo: Tempo = _DEFAULTS.tempo
    hints: bool = _DEFAULTS.hints
    lesson: bool = _DEFAULTS.lesson
    barns: int | None = None
    level: float | None = None  # In place of `barns`: a share of those that the deck can fill.


@dataclass(frozen=True, slots=True)
class HintRequest:
    seq: int
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class DrawCommand:
    seq: int
    type: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class PlaceCommand:
    stall: int
    seq: int
    type: Literal["place"] = "place"


@dataclass(frozen=True, slots=True)
class PlayCommand:
    card: str
    stall: int
    seq: int
    type: Literal["play"] = "play"


@dataclass(frozen=True, slots=True)
class UndoCommand:
    seq: int
    type: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class RewindCommand:
    """The host, who holds every person's seat, goes back to the previous open card of a person."""

    seq: int
    type: Literal["rewind"] = "rewind"


@dataclass(frozen=True, slots=True)
class HurryCommand:
    """The bot on turn leaves out its pauses."""

    seq: int
    type: Literal["hurry"] = "hurry"


@dataclass(frozen=True, slots=True)
class FinishCommand:
    """The host ends the game now, and the cards won so far decide."""

    seq: int
    type: Literal["finish"] = "finish"


@dataclass(frozen=True, slots=True)
class GrabCommand:
    seat: int
    stall: int
    card_no: int
    reaction_ms: int
    type: Literal["grab"] = "grab"


@dataclass(frozen=True, slots=True)
class RematchCommand:
    """The new table is like this one, except for what the host gives."""

    seq: int
    free_take: bool | None = None
    hints: bool | None = None
    look_ms: int | None = None
    tempo: Tempo | None = None
    head_starts_ms: list[int] | None = None
    type: Literal["rematch"] = "rematch"
    short: bool | None = None
    level: float | None = None


@dataclass(frozen=True, slots=True)
class PlanCommand:
    """The host says in advance how the rematch is to differ, so that it holds if a guest begins it."""

    free_take: bool | None = None
    hints: bool | None = None
    look_ms: int | None = None
    tempo: Tempo | None = None
    head_starts_ms: list[int] | None = None
    short: bool | None = None
    level: float | None = None
    type: Literal["plan"] = "plan"


@dataclass(frozen=True, slots=True)
class IntroduceCommand:
    """Whoever holds a seat says who she is, with her own picture and name."""

    seat: int
    picture: Picture
    name: str | None = None
    type: Literal["introduce"] = "introduce"
    person: str | None = None


@dataclass(frozen=True, slots=True)
class LearnCommand:
    """The sender goes off to a lesson, or is back from it."""

    learning: bool
    type: Literal["learn"] = "learn"


@dataclass(frozen=True, slots=True)
class BedtimeCommand:
    """The day's time is up at the sender's device, or a new day has begun there."""

    bedtime: bool
    type: Literal["bedtime"] = "bedtime"


@dataclass(frozen=True, slots=True)
class HandOverCommand:
    """The host frees a seat for a new device, gives it to a bot, or takes it."""

    seat: int
    to: Literal["device", "bot", "host"]
    seq: int
    bot: str | None = None
    type: Literal["hand_over"] = "hand_over"


@dataclass(frozen=True, slots=True)
class SettingsCommand:
    """The host changes what is given and leaves the rest."""

    seq: int
    hints: bool | None = None
    look_ms: int | None = None
    tempo: Tempo | None = None
    type: Literal["settings"] = "settings"


Command = (
    DrawCommand
    | PlaceCommand
    | PlayCommand
    | UndoCommand
    | RewindCommand
    | HurryCommand
    | FinishCommand
    | GrabCommand
    | RematchCommand
    | PlanCommand
    | IntroduceCommand
    | LearnCommand
    | BedtimeCommand
    | HandOverCommand
    | SettingsCommand
)
Request = HintRequest | Command

# From a table.


@dataclass(slots=True)
class SeatView:
    name: str
    named: bool  # False while the name is just the picture's word, which a page says in its own language.
    picture: Picture
    bot: str | None
    free: bool
    away: bool
    mine: bool
    head_start_ms: int
    left: bool  # It is free because its player has left.
    skill: float | None = None  # The growing robot's.
    games: int = 0
    stand_in: BotFault | None = None  # Why another bot plays for this one, which is a user's own.
    learning: bool = False  # Its player is at a lesson.
    person: str | None = None  # The id that was given for its player.
    bedtime: bool = False  # The day's time is up at its player's device.
    from_host: bool = False  # The host has held it in this game, and has handed it over.


@dataclass(slots=True)
class Call:
    """A grab that has not been judged yet. Other devices are not told the stall, or they could copy it."""

    seat: int
    stall: int | None


@dataclass(slots=True)
class CardLesson:
    """What the owl says once this card of the hand is chosen."""

    card: str
    topic: Topic
    stall: int | None
    place: int


@dataclass(slots=True)
class LessonView:
    topic: Topic | None
    grab: int | None
    place: int | None
    fills: bool  # Whether the card fills the stall that the lesson points at: `grab`, or else `place`.
    stall: int | None  # The stall that the topic speaks of.
    card: str | None = None  # With hands, the card that the lesson points at.
    chosen: tuple[CardLesson, ...] = ()


@dataclass(frozen=True, slots=True)
class VariantInfo:
    goal: GoalName
    grabs: bool
    hand_size: int
    matches: bool
    is_shared: bool = False  # Whether all win or none does.


@dataclass(frozen=True, slots=True)
class Growth:
    """What the growing robot's seat is to have in these people's next game of this mode."""

    skill: float
    games: int


# A snapshot is one flat object. Its fields are declared in three parts, so that a host with several
# connections can make and encode each part only as often as it differs.


@dataclass(kw_only=True)
class PublicPart:
    """What everybody sees of the game just now."""

    type: Literal["state"]
    seq: int
    phase: TablePhase
    turn: int | None
    scores: tuple[int, ...]
    stalls: tuple[Cards, ...]
    card: str | None
    card_no: int  # How many cards have been revealed, or played from hands.
    legal: tuple[int, ...]
    fits: tuple[int, ...]  # By rules 2 and 3 alone, so in `avoid` it can hold more than `legal`.
    fills: tuple[int, ...]  # The stalls that the open card would fill.
    anywhere: bool  # No row lacks any of the open card's animals, so rule 3 allows them all.
    covered: bool  # The open card must stay face down, since its round of grabs has yet to begin.
    hand_sizes: tuple[int, ...]
    left: int
    set_aside: int
    winners: tuple[int, ...]
    won: tuple[Cards, ...]  # Each seat's cards, in the order in which they were taken.
    leaders: tuple[int, ...]  # The seats that are ahead. While all are level, none is.
    take_sizes: tuple[int, ...]  # For each stall, how many cards whoever takes it would get.
    rows_won: tuple[int, ...]  # Once the game is over, each seat's filled rows, if they can be counted.
    grown: Growth | None  # Once the game is over, if the growing robot has played against people.
    next_level: float | None  # Once the game is over, how hard these people's next goal should be.
    waiting_for: tuple[int, ...]  # The seats whose absence holds the game up.
    may_hurry: bool
    quiet: bool
    look_left_ms: int
    countdown_ms: int
    events: tuple[Event, ...]
    follows: int  # The `seq` before the change that `events` describe.
    barns: int | None = None  # Where all have one goal: how many rows they have to fill, and have filled.
    filled: int | None = None


@dataclass(kw_only=True)
class PrivatePart:
    """What one token sees of the game, and may do, just now."""

    hands: tuple[Cards | None, ...]  # None where this token does not hold the seat.
    plays: dict[str, tuple[int, ...]]  # For the token on turn: each card, and where it may go.
    takes: dict[str, tuple[int, ...]]  # Of those stalls, the ones where it takes cards.
    fit_nowhere: Cards  # Of those cards, the ones that may go anywhere since they fit no row.
    undo: bool
    rewind: bool
    may_hint: bool
    calls: list[Call]
    lesson: LessonView | None


@dataclass(kw_only=True)
class SteadyPart:
    """The table as one token sees it. No move changes it."""

    mode: Mode
    variant: VariantInfo
    free_take: bool
    short: bool
    next: str | None
    seats: list[SeatView]
    handovers: tuple[Handover, ...]  # Who else has come to see a hand.
    host: bool
    hints: bool
    pace: float
    tempo: Tempo
    look_ms: int


@dataclass(kw_only=True)
class Snapshot(SteadyPart, PrivatePart, PublicPart):
    pass


@dataclass(frozen=True, slots=True)
class HintReply:
    seq: int
    hint: Hint
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class ErrorMessage:
    code: Code
    message: str
    type: Literal["error"] = "error"
    reason: Reason | None = None


@dataclass(frozen=True, slots=True)
class TableInfo:
    id: str
    mode: Mode
    phase: TablePhase
    seats: list[SeatView]
    scores: tuple[int, ...]
    left: int
    next: str | None
    card_no: int
    admitted: bool  # Whether the token that came with the request opens this table.
    short: bool = False
    grown: Growth | None = None  # As in a snapshot, for a device that has not seen the end.
    next_level: float | None = None  # Likewise.
    barns: int | None = None
    filled: int | None = None
