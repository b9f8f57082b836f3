"""What OpenSpiel shows a player, as text and as a tensor. All of it comes from a view or from `seen_by`."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from barnful.envs import recall
from barnful.envs.encoding import Encoding
from barnful.rules import Game
from barnful.terminal import describe


class State(Protocol):
    @property
    def position(self) -> Game: ...
    def seen_by(self, player: int | None) -> list[recall.Step]: ...


class Observer:
    def __init__(self, encoding: Encoding, private: bool = True) -> None:
        self._encoding, self._private = encoding, private
        self.tensor = np.zeros(encoding.size, np.float32)
        self.dict = {"observation": self.tensor}
        self._at_start: dict[int, NDArray[np.float32]] = {}  # By player.

    def set_from(self, state: State, player: int) -> None:
        # Before each tensor, OpenSpiel asks for that of a new game to learn its shape. So that one is kept.
        is_new = state.position is self._encoding.start
        if is_new and player in self._at_start:
            self.tensor[:] = self._at_start[player]
            return
        self._fill(state, player)
        if is_new:
            self._at_start[player] = self.tensor.copy()

    def _fill(self, state: State, player: int) -> None:
        position = state.position if self._private else state.position.view(None)
        self.dict["observation"][:] = self._encoding.observe(position, player)

    def string_from(self, state: State, player: int) -> str:
        view = state.position.view(player if self._private else None)
        unseen = ", ".join(f"{count} {card}" for card, count in view.unseen.counts().items())
        return f"{describe(view)}\nUnseen: {unseen or 'none'}"


class Recaller(Observer):
    """An information state: the observation, the seat, and every step as that seat saw it."""

    def __init__(self, encoding: Encoding, private: bool) -> None:
        super().__init__(encoding, private)
        players, history = encoding.start.players, self._history([])
        self.tensor = np.zeros(encoding.size + players + history.size, np.float32)
        observation, seat, steps = np.split(self.tensor, [encoding.size, encoding.size + players])
        self.dict = {"observation": observation, "seat": seat, "history": steps.reshape(history.shape)}

    def _fill(self, state: State, player: int) -> None:
        super()._fill(state, player)
        self.dict["seat"][:] = np.arange(len(self.dict["seat"])) == player
        self.dict["history"][:] = self._history(state.seen_by(player if self._private else None))

    def string_from(self, state: State, player: int) -> str:
        steps = ", ".join(map(str, state.seen_by(player if self._private else None)))
        return f"seat {player}: {steps}" if self._private else steps

    def _history(self, seen: list[recall.Step]) -> NDArray[np.float32]:
        return recall.as_array(seen, self._encoding.kinds, len(self._encoding.start.unseen))


class HandObserver:
    """The private part alone."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self.tensor = np.zeros(len(encoding.kinds), np.float32)
        self.dict = {"hand": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        self.tensor[:] = self._encoding.parts(self._encoding.observe(state.position, player))["hand"]

    def string_from(self, state: State, player: int) -> str:
        return " ".join(sorted(state.position.view(player).hand))
