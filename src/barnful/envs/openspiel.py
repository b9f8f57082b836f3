"""An OpenSpiel game in which revealing a card is a chance node. Importing this registers `barnful`."""

# ruff: noqa: E402 - a missing extra is named before its import can fail.
from barnful import extras

extras.require("openspiel", "pyspiel")

from dataclasses import dataclass
from typing import Any, Self, cast

import numpy as np
import pyspiel
from open_spiel.python.observation import IIGObserverForPublicInfoGame

from barnful.envs.encoding import ACTIONS, Encoding, rewards
from barnful.files import read_deck
from barnful.rules import MAX_PLAYERS, MIN_PLAYERS, Card, Deck, Game, Malformed
from barnful.terminal import describe

__all__ = ["BarnfulGame", "BarnfulState"]

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)
_DEFAULTS = {"players": 2, "mode": "classic", "free_take": False, "deck": ""}
_TYPE = pyspiel.GameType(
    short_name="barnful",
    long_name="Barnful",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=MIN_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class BarnfulGame(pyspiel.Game):
    def __init__(self, params: dict[str, Any] | None = None, deck: Deck | None = None) -> None:
        """`deck` is what the file in `params` held, if it has been read before."""
        chosen: dict[str, Any] = _DEFAULTS | (params or {})
        try:
            deck = deck or (read_deck(chosen["deck"]) if chosen["deck"] else None)
        except Malformed as error:
            raise Malformed(f"{chosen['deck']}: {error}") from None
        encoding = Encoding(chosen["players"], chosen["mode"], 0, chosen["free_take"], deck)
        info = pyspiel.GameInfo(
            num_distinct_actions=ACTIONS,
            max_chance_outcomes=len(encoding.kinds),
            num_players=chosen["players"],
            min_utility=-1 / (chosen["players"] - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=len(encoding.start.unseen),
        )
        # OpenSpiel 1.6 cannot read back a game's name with an empty value in it.
        super().__init__(_TYPE, info, {name: value for name, value in chosen.items() if value != ""})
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
        if iig_obs_type is None or (iig_obs_type.public_info and not iig_obs_type.perfect_recall):
            return _Observer(self.encoding)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)


@dataclass(frozen=True)
class _Position:
    """OpenSpiel clones a state by deep copies, which would cost a search most of its time."""

    game: Game
    kinds: tuple[Card, ...]
    recipe: tuple[dict[str, Any], Deck | None]

    def __deepcopy__(self, memo: object) -> Self:
        return self


class BarnfulState(pyspiel.State):
    """Chance outcome k reveals the deck's k-th kind of card. An illegal action raises."""

    def __init__(self, game: BarnfulGame) -> None:
        super().__init__(game)
        self._now = _Position(game.encoding.start, game.encoding.kinds, game.recipe)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own way goes through the game's name, which cannot hold a path with a comma in it.
        return _replayed, (BarnfulGame(*self._now.recipe), self.history())

    @property
    def position(self) -> Game:
        """The position as Barnful's own bots take it."""
        return self._now.game

    def current_player(self) -> int:
        game = self._now.game
        if game.card is None:
            return _CHANCE if game.unseen.cards else _TERMINAL
        return cast(int, game.turn)

    def is_terminal(self) -> bool:
        return self._now.game.over

    def returns(self) -> list[float]:
        return rewards(self._now.game)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        unseen = self._now.game.unseen
        counts, size = unseen.counts(), len(unseen)
        return [(at, counts[kind] / size) for at, kind in enumerate(self._now.kinds) if kind in counts]

    def _legal_actions(self, player: int) -> list[int]:
        return [stall - 1 for stall in self._now.game.legal_stalls]

    def _apply_action(self, action: int) -> None:
        game, kinds, recipe = self._now.game, self._now.kinds, self._now.recipe
        if game.card is not None:
            self._now = _Position(game.place(action + 1), kinds, recipe)
        elif 0 <= action < len(kinds):
            self._now = _Position(game.reveal(kinds[action]), kinds, recipe)
        else:
            raise Malformed(f"a chance outcome is a number from 0 to {len(kinds) - 1}, not {action}")

    def _action_to_string(self, player: int, action: int) -> str:
        return f"reveal {self._now.kinds[action]}" if player == _CHANCE else f"stall {action + 1}"

    def __str__(self) -> str:
        return describe(self._now.game)


def _replayed(game: BarnfulGame, history: list[int]) -> BarnfulState:
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


class _Observer:
    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: BarnfulState, player: int) -> None:
        self.tensor[:] = self._encoding.observe(state.position, player)

    def string_from(self, state: BarnfulState, player: int) -> str:
        view = state.position.view(player)
        unseen = ", ".join(f"{count} {card}" for card, count in view.unseen.counts().items())
        return f"{describe(view)}\nUnseen: {unseen or 'none'}"


pyspiel.register_game(_TYPE, BarnfulGame)
