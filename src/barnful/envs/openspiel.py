"""OpenSpiel games in which revealing or dealing a card is a chance node.

Importing this registers `barnful`, `barnful_hands` for the modes with imperfect information, and
`barnful_together` for those with identical utilities.
"""

# ruff: noqa: E402 - a missing extra is named before its import can fail.
from barnful import extras

extras.require("openspiel", "pyspiel")

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from random import Random
from typing import Any, Self, cast
from urllib.parse import quote, unquote

import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from barnful.envs import recall
from barnful.envs.encoding import Encoding, legal_actions, rewards
from barnful.envs.observers import HandObserver, Observer, Recaller
from barnful.files import read_deck
from barnful.rules import (
    CLASSIC,
    HAND,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PARAMETER_NAMES,
    TOGETHER,
    Deck,
    Game,
    Malformed,
    Play,
    Variant,
)
from barnful.terminal import describe

__all__ = ["BarnfulGame", "BarnfulHandsGame", "BarnfulState", "BarnfulTogetherGame"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_DEFAULTS = {"players": 2, "mode": CLASSIC.name, "free_take": False, "deck": ""}
# OpenSpiel fills in a default for each parameter, but those of a goal depend on the deck. This number
# stands for "not given". It is not 0 or -1, so that these are refused like any other bad value.
_UNSET = -999_999
# A game's name is its parameters as text. OpenSpiel splits that at these marks, and reads numbers and truth
# values out of it. So a path that it would misread is written as a `file:` address, with percent escapes.
_ESCAPED = "file:"
_MISREAD = re.compile(rf"[,=()|\r\n]|^(?:[-+.0-9]+|[Tt]rue|[Ff]alse)$|^{_ESCAPED}")


def _registered(variant: Variant) -> tuple[str, str, Variant]:
    """The registered game whose type is true of the variant: its short and long name, and its default."""
    if variant.hand_size:
        return "barnful_hands", "Barnful with cards in hand", HAND
    if variant.goal.is_shared:
        return "barnful_together", "Barnful with one goal for all", TOGETHER
    return "barnful", "Barnful", CLASSIC


def _game_type(variant: Variant) -> pyspiel.GameType:
    information, utility = pyspiel.GameType.Information, pyspiel.GameType.Utility
    short_name, long_name, default = _registered(variant)
    hands = variant.hand_size > 0
    return pyspiel.GameType(
        short_name=short_name,
        long_name=long_name,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information.IMPERFECT_INFORMATION if hands else information.PERFECT_INFORMATION,
        utility=utility.IDENTICAL if variant.goal.is_shared else utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=MAX_PLAYERS,
        min_num_players=MIN_PLAYERS,
        provides_information_state_string=True,
        provides_information_state_tensor=hands,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS | {"mode": default.name} | dict.fromkeys(PARAMETER_NAMES, _UNSET),
    )


class BarnfulGame(pyspiel.Game):
    """It plays every mode, and takes the type and the name of the registered game that fits the mode."""

    def __init__(self, params: dict[str, Any] | None = None, deck: Deck | None = None) -> None:
        """`deck` is what the file in `params` held, if it has been read before."""
        chosen: dict[str, Any] = _DEFAULTS | (params or {})
        path, players = str(chosen["deck"]), chosen["players"]
        if path.startswith(_ESCAPED):
            path = unquote(path.removeprefix(_ESCAPED))
        try:
            deck = deck or (read_deck(path) if path else None)
        except Malformed as error:
            raise Malformed(f"{path}: {error}") from None
        goal = {name: chosen[name] for name in PARAMETER_NAMES if chosen.get(name, _UNSET) != _UNSET}
        encoding = Encoding(players, chosen["mode"], 0, chosen["free_take"], deck, **goal)
        setup = encoding.start.setup
        is_shared = setup.variant.goal.is_shared
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.actions,
            max_chance_outcomes=len(encoding.kinds),
            num_players=players,
            min_utility=-1.0 if is_shared else -1 / (players - 1),
            max_utility=1.0,
            utility_sum=None if is_shared else 0.0,
            max_game_length=len(setup.deck) - setup.variant.row_starters,
        )
        named = {"players": players, "mode": setup.mode, "free_take": setup.free_take, **setup.parameters}
        if path:  # OpenSpiel 1.6 cannot read back a game's name with an empty value in it.
            named["deck"] = _ESCAPED + quote(path) if _MISREAD.search(path) else path
        super().__init__(_game_type(setup.variant), info, named)
        self.encoding = encoding
        self.recipe = chosen, deck

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way would lose the encoding, and need the deck's file wherever it is read.
        return type(self), self.recipe

    def new_initial_state(self) -> "BarnfulState":
        return BarnfulState(self)

    def max_chance_nodes_in_history(self) -> int:
        return len(self.encoding.start.unseen)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        if params:
            raise Malformed("observations take no parameters")
        if iig_obs_type is not None and self.encoding.start.hands:
            private = iig_obs_type.private_info
            own_hand, recalls = private == pyspiel.PrivateInfoType.SINGLE_PLAYER, iig_obs_type.perfect_recall
            if iig_obs_type.public_info and private != pyspiel.PrivateInfoType.ALL_PLAYERS:
                return (Recaller if recalls else Observer)(self.encoding, own_hand)
            if own_hand and not recalls:
                return HandObserver(self.encoding)
            raise Malformed("an observer sees the table, one player's present hand, or both")
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return Observer(self.encoding)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


class BarnfulHandsGame(BarnfulGame):
    def __init__(self, params: dict[str, Any] | None = None, deck: Deck | None = None) -> None:
        super().__init__({"mode": HAND.name} | (params or {}), deck)
        if not self.encoding.start.hands:
            raise Malformed(f"nobody holds cards in {self.encoding.start.mode}; load the game barnful for it")


class BarnfulTogetherGame(BarnfulGame):
    def __init__(self, params: dict[str, Any] | None = None, deck: Deck | None = None) -> None:
        super().__init__({"mode": TOGETHER.name} | (params or {}), deck)
        if not self.encoding.start.variant.goal.is_shared:
            raise Malformed(
                f"the players of {self.encoding.start.mode} are rivals; load the game barnful for it"
            )


@dataclass(frozen=True)
class _Position:
    """OpenSpiel clones a state by deep copies, which would cost a search most of its time."""

    game: Game
    encoding: Encoding
    recipe: tuple[dict[str, Any], Deck | None]
    steps: tuple[recall.Step, ...] = ()  # Only with hands.

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __setstate__(self, saved: dict[str, Any]) -> None:
        """OpenSpiel's `serialize` stores these objects as they are, and their fields differ between releases.

        So the set-up is made anew from the recipe and each row from its cards. A game with hands is replayed.
        """
        encoding = BarnfulGame(*saved["recipe"]).encoding
        game = encoding.start
        if game.hands:
            for _, card, stall in saved["steps"]:
                game = game.play_card(card, stall) if stall else game.deal(card)
        else:
            rows = (
                reduce(game.variant.row.after, row.cards, game.variant.row()) for row in saved["game"].rows
            )
            game = saved["game"]._replace(setup=game.setup, rows=tuple(rows))
        vars(self).update(saved, game=game, encoding=encoding)


class BarnfulState(pyspiel.State):
    """Chance outcome k reveals or deals the deck's k-th kind of card. An illegal action raises."""

    def __init__(self, game: BarnfulGame) -> None:
        super().__init__(game)
        self._now = _Position(game.encoding.start, game.encoding, game.recipe)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way goes through the game's name, and so needs the deck's file wherever it is read.
        return _replayed, (BarnfulGame(*self._now.recipe), self.history())

    @property
    def position(self) -> Game:
        """The whole position, with every hand. A bot of one's own should get only its `view`."""
        return self._now.game

    def seen_by(self, player: int | None) -> list[recall.Step]:
        return recall.seen_by(player, self._now.steps)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "BarnfulState":
        """A state with a whole history of its own, which the player cannot tell from this one."""
        view, encoding = self._now.game.view(player), self._now.encoding
        if not view.hands:
            return cast(BarnfulState, self.clone())
        history = [
            encoding.action(cast(str, card), stall) if stall else encoding.kinds.index(card)
            for _, card, stall in recall.filled_in(self.seen_by(player), view.unseen, Random(sampler()))
        ]
        return _replayed(self.get_game(), history)

    def current_player(self) -> int:
        game = self._now.game
        if game.card or (game.hands and game.phase == "play"):
            return cast(int, game.turn)
        return _TERMINAL if game.over else _CHANCE

    def is_terminal(self) -> bool:
        return self._now.game.over

    def returns(self) -> list[float]:
        return rewards(self._now.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        unseen = self._now.game.unseen
        counts, size = unseen.counts(), len(unseen)
        return [
            (at, counts[kind] / size) for at, kind in enumerate(self._now.encoding.kinds) if kind in counts
        ]

    def _legal_actions(self, player: int) -> list[int]:
        return legal_actions(self._now.game)

    def _apply_action(self, action: int) -> None:
        game, encoding, steps = self._now.game, self._now.encoding, self._now.steps
        if game.card is not None:
            game = game.place(action + 1)
        elif game.hands and game.phase == "play":
            play = cast(Play, encoding.move(action))
            game, steps = game.play_card(*play), (*steps, recall.Step(game.turn, *play))
        elif not 0 <= action < len(encoding.kinds):
            raise Malformed(f"a chance outcome is a number from 0 to {len(encoding.kinds) - 1}, not {action}")
        elif game.hands:
            card = encoding.kinds[action]
            game, steps = game.deal(card), (*steps, recall.Step(game.receiver, card))
        else:
            game = game.reveal(encoding.kinds[action])
        self._now = _Position(game, encoding, self._now.recipe, steps)

    def _action_to_string(self, player: int, action: int) -> str:
        encoding = self._now.encoding
        if player == _CHANCE:
            return f"{'deal' if encoding.start.hands else 'reveal'} {encoding.kinds[action]}"
        move = encoding.move(action)
        return f"{move.card} in stall {move.stall}" if isinstance(move, Play) else f"stall {move.stall}"

    def __str__(self) -> str:
        return describe(self._now.game)


def _replayed(game: BarnfulGame, history: list[int]) -> BarnfulState:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


pyspiel.register_game(_game_type(CLASSIC), BarnfulGame)
pyspiel.register_game(_game_type(HAND), BarnfulHandsGame)
pyspiel.register_game(_game_type(TOGETHER), BarnfulTogetherGame)
