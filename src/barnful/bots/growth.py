"""How the growing robot's skill moves between games, so that a child wins about six in ten."""

from collections.abc import Collection

from barnful.rules import STANDARD_DECK, Game

FIRST_SKILL = 0.25
WINS = 0.6

# A swing is how far luck typically moves the margin. It grows as the root of each player's cards.
_SWING = 2.8
_LEAD = 0.25  # In swings: the mean margin of somebody who wins six in ten.
_LARGEST_SURPRISE = 2
# The weights of a surprise. The margin tells more about skill, and the result keeps the share of wins true.
_OF_MARGIN, _OF_RESULT = 0.75, 0.5

# Steps shrink as in a running mean. They never fall below `_SMALLEST_STEP`, because the child keeps learning.
_STEP, _GAMES_AT_FIRST, _SMALLEST_STEP = 0.7, 3, 0.025
# Below `_LOW_SKILL` upward steps are damped. A child who never fills a row wins barely half of her games even
# at skill 0, so a lucky game must not raise the skill much.
_LOW_SKILL, _LIFT_AT_ZERO = 0.2, 0.2


def next_skill(skill: float, games: int, game: Game, people: Collection[int]) -> float:
    """The skill after this finished game. `games` came before it, and `people` are the persons' seats.

    Several people count as one side, whose best plays against the best of the robots.
    """
    if not game.card_no or not 0 < len(people) < game.players:
        return skill
    weight = min(game.card_no / len(STANDARD_DECK), 1)
    step = _surprise(game, people) * weight * max(_STEP / (games + _GAMES_AT_FIRST), _SMALLEST_STEP)
    if step > 0:
        step *= min(_LIFT_AT_ZERO + (1 - _LIFT_AT_ZERO) * skill / _LOW_SKILL, 1)
    return min(max(skill + step, 0.0), 1.0)


def _surprise(game: Game, people: Collection[int]) -> float:
    """How much better the people did than they should on average."""
    scores = [game.variant.card_worth * score for score in game.scores]
    robots = [score for seat, score in enumerate(scores) if seat not in people]
    margin = max(scores[seat] for seat in people) - max(robots)
    swings: float = margin / (_SWING * (game.card_no / game.players) ** 0.5) - _LEAD
    result = 0.5 if margin == 0 else margin > 0
    return _OF_MARGIN * min(max(swings, -_LARGEST_SURPRISE), _LARGEST_SURPRISE) + _OF_RESULT * (result - WINS)
