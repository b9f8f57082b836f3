"""One seat among bots, for Gymnasium. Importing this registers `Barnful-v0`."""

# ruff: noqa: E402 - a missing extra is named before its import can fail.
from barnful import extras

extras.require("rl", "gymnasium")

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.utils import RecordConstructorArgs
from numpy.typing import NDArray

from barnful import bots
from barnful.bots import Bot, HandBot
from barnful.envs.encoding import Encoding, action_mask, after_chance, legal_actions, rewards
from barnful.envs.rendering import RENDERING, checked_mode, render
from barnful.own_bots.judging import as_play
from barnful.rules import Deck, Malformed, quote

__all__ = ["BarnfulEnv"]

Observation = NDArray[np.float32]
_ILLEGAL_REWARD = -1.0
_MOST_OPENINGS = 1000


class BarnfulEnv(gymnasium.Env[Observation, Any]):
    """A step places or plays a card, and lets the bots play until it is the agent's turn again.

    As in Gymnasium's Taxi, `info` holds the action mask, and an illegal action costs a penalty and
    changes nothing. Where all have one goal, the `opponents` are the agent's partners.
    """

    metadata = RENDERING

    def __init__(
        self,
        players: int = 2,
        mode: str = "classic",
        *,
        opponents: str | Bot | HandBot | Sequence[str | Bot | HandBot] = "greedy",
        seat: int | None = None,
        free_take: bool = False,
        deck: Deck | Mapping[str, int] | None = None,
        barns: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        self.encoding = Encoding(players, mode, 0, free_take, deck, barns)
        self.render_mode = checked_mode(render_mode)
        self.game = self.encoding.start
        if seat is not None and not self.game.setup.has_seat(seat):
            raise Malformed(f"seat is None or a number from 0 to {players - 1}, not {quote(seat)}")
        if len(self.game.unseen) < players:
            raise Malformed(f"the deck needs a card for each of the {players} players")
        if isinstance(opponents, str) or callable(opponents):
            opponents = [opponents] * (players - 1)
        if len(opponents) != players - 1:
            raise Malformed(f"{players} players leave room for {players - 1} opponents, not {len(opponents)}")
        self._opponents = [bot if callable(bot) else bots.get(bot) for bot in opponents]
        self._fixed_seat, self.seat = seat, seat or 0
        self.action_space = gymnasium.spaces.Discrete(self.encoding.actions)
        self.observation_space = gymnasium.spaces.Box(0, 1, (self.encoding.size,), np.float32)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        # Two streams, so that a seed gives the same cards whatever is played.
        self._cards, self._luck = (Random(int(seed)) for seed in self.np_random.integers(2**63, size=2))
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(self.game.players))
        self._open_game()
        return self.encoding.observe(self.game, self.seat), self._info(illegal=False)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise gymnasium.error.InvalidAction(
                f"an action is a number from 0 to {self.encoding.actions - 1}, not {quote(action)}"
            )
        if self.game.phase not in ("place", "play"):
            raise gymnasium.error.ResetNeeded("no game is running; call reset()")
        illegal = int(action) not in legal_actions(self.game)
        if not illegal:
            self.game = self.game.play(self.encoding.move(int(action)))
            self._play_up_to_our_turn()
        reward = _ILLEGAL_REWARD if illegal else rewards(self.game)[self.seat]
        return self.encoding.observe(self.game, self.seat), reward, self.game.over, False, self._info(illegal)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask under the name by which maskable learners look for it."""
        return action_mask(self.game, self.seat).astype(bool)

    def render(self) -> Any:
        return render(self.game, self.render_mode, self.seat)

    def _info(self, illegal: bool) -> dict[str, Any]:
        return {"action_mask": action_mask(self.game, self.seat), "illegal_action": illegal}

    def _open_game(self) -> None:
        """An episode needs a step, so a game that the partners win before the agent's turn is dealt again."""
        for _ in range(_MOST_OPENINGS):
            self.game = self.encoding.start
            self._play_up_to_our_turn()
            if not self.game.over:
                return
        raise Malformed(f"the goal is reached before seat {self.seat} has a turn; choose a harder one")

    def _play_up_to_our_turn(self) -> None:
        while (turn := self.game.turn) is not None:
            self.game = after_chance(self.game, self._cards)
            if turn == self.seat:
                break
            bot = self._opponents[(turn - self.seat) % self.game.players - 1]
            answer: Any = bot(self.game.view(turn), self._luck)
            self.game = self.game.play(as_play(answer)) if self.game.hands else self.game.place(answer)
        if self.render_mode == "human":
            self.render()


class ActionMasks(gymnasium.Wrapper[Observation, Any, Observation, Any], RecordConstructorArgs):
    """Goes round the wrappers of `gymnasium.make`, which pass no method of ours on."""

    def __init__(self, env: gymnasium.Env[Observation, Any]) -> None:
        RecordConstructorArgs.__init__(self)
        super().__init__(env)

    def action_masks(self) -> NDArray[np.bool_]:
        return cast(BarnfulEnv, self.unwrapped).action_masks()


# No game has this many legal steps. The limit ends an episode whose agent repeats an illegal one.
gymnasium.register(
    "Barnful-v0",
    f"{__name__}:BarnfulEnv",
    max_episode_steps=500,
    additional_wrappers=(ActionMasks.wrapper_spec(),),
)
