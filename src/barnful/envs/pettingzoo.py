"""A PettingZoo AEC environment, wrapped as PettingZoo wraps its own classic games."""

# ruff: noqa: E402 - a missing extra is named before its import can fail.
from barnful import extras

extras.require("rl", "pettingzoo", "gymnasium")

from collections.abc import Mapping
from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from barnful.envs.encoding import Encoding, action_mask, after_chance, rewards
from barnful.envs.rendering import RENDERING, checked_mode, render
from barnful.rules import Deck

__all__ = ["env", "raw_env"]


def env(players: int = 2, mode: str = "classic", **options: Any) -> AECEnv:
    """`raw_env`, in which an illegal action ends the game with a warning and -1 for its agent."""
    game = wrappers.TerminateIllegalWrapper(raw_env(players, mode, **options), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(game))


class raw_env(AECEnv):
    """The environment reveals and deals, and agents choose. An illegal action raises `IllegalMove`."""

    metadata = RENDERING | {"name": "barnful_v0", "is_parallelizable": False}

    def __init__(
        self,
        players: int = 2,
        mode: str = "classic",
        *,
        first: int = 0,
        free_take: bool = False,
        deck: Deck | Mapping[str, int] | None = None,
        barns: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.encoding = Encoding(players, mode, first, free_take, deck, barns)
        self.render_mode = checked_mode(render_mode)
        self.game, self._rng = self.encoding.start, Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(self.encoding.actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (self.encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (self.encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        return {
            "observation": self.encoding.observe(self.game, seat),
            "action_mask": action_mask(self.game, seat),
        }

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.game = self.encoding.start
        self._pass_turn(self.game.setup.first)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("None is the action of a finished agent only")
        self.game = self.game.play(self.encoding.move(index(action)))
        if self.game.over:
            self.rewards = dict(zip(self.agents, rewards(self.game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._pass_turn((self.possible_agents.index(self.agent_selection) + 1) % self.game.players)

    def render(self) -> str | None:
        return render(self.game, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo expects this of an environment that renders."""

    def _pass_turn(self, seat: int) -> None:
        self.agent_selection: str = self.possible_agents[seat]
        self.game = after_chance(self.game, self._rng)
        if self.render_mode == "human":
            self.render()
