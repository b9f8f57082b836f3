"""The lab: games, simulations and tournaments. Numba, Matplotlib and Dask are imported only when used."""

from barnful.lab.intervals import Estimate
from barnful.lab.plain import BotFailure
from barnful.lab.playing import play
from barnful.lab.ranking import Standing, Tournament, tournament
from barnful.lab.simulation import Simulation, simulate
from barnful.lab.workers import WorkerError

__all__ = [
    "BotFailure",
    "Estimate",
    "Simulation",
    "Standing",
    "Tournament",
    "WorkerError",
    "play",
    "simulate",
    "tournament",
]
