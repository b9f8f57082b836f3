"""All that can be trained, by the name of its family."""

from typing import cast, get_args

from barnful.bots.strong import hand_turns, hand_values
from barnful.bots.strong.network import Family, Network, file_name
from barnful.lab.training.hand_schedule import train_variant
from barnful.lab.training.schedule import COURSES, train_family
from barnful.rules import Variant

_WITH_HANDS: dict[str, Variant] = {variant.name: variant for variant in hand_turns.SUPPORTED}
FAMILIES = (*get_args(Family), *_WITH_HANDS)


def files_of(family: str) -> list[str]:
    if family in _WITH_HANDS:
        return [hand_values.file_name(_WITH_HANDS[family], many) for many in (False, True)]
    return [file_name(course.family, course.players) for course in COURSES if course.family == family]


def networks_of(family: str, effort: float, seed: int) -> list[Network]:
    """In the order of `files_of`."""
    if family in _WITH_HANDS:
        return list(train_variant(_WITH_HANDS[family], effort, seed))
    return list(train_family(cast(Family, family), effort, seed).values())
