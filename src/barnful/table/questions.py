"""What takes too long to work out at the table. A question is a plain value that can be pickled.

A host passes it to `answer` wherever it likes to think. Only there is NumPy loaded.
"""

import json
from dataclasses import dataclass
from random import Random
from typing import overload

from barnful import bots, coach
from barnful.record import Record
from barnful.rules import Choice, View
from barnful.table.messages import HintReply

__all__ = ["BotQuestion", "Choice", "HintQuestion", "Question", "ReviewQuestion", "answer"]


@dataclass(frozen=True, slots=True)
class BotQuestion:
    """What does this bot do? Its choice goes to `Session.answered`."""

    seq: int
    bot: str
    view: View


@dataclass(frozen=True, slots=True)
class HintQuestion:
    """The answer is the message for whoever asked."""

    seq: int
    view: View


@dataclass(frozen=True, slots=True)
class ReviewQuestion:
    """The answer is the review as JSON."""

    record: bytes | str


Question = BotQuestion | HintQuestion | ReviewQuestion


@overload
def answer(question: BotQuestion) -> Choice: ...
@overload
def answer(question: HintQuestion) -> HintReply: ...
@overload
def answer(question: ReviewQuestion) -> str: ...
def answer(question: Question) -> Choice | HintReply | str:
    """Raises RecordError for a record that cannot be reviewed."""
    match question:
        case BotQuestion(_, bot, view):
            return bots.get(bot)(view, Random())
        case HintQuestion(seq, view):
            return HintReply(seq, coach.hint(view))
        case ReviewQuestion(record):
            return json.dumps(coach.review(Record.parse(record)).to_json())
