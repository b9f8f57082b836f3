"""The lab: simulations and tournaments. Numba, Matplotlib and Dask are imported only when they are used."""

from barnful.lab.intervals import Estimate
from barnful.lab.plain import BotFailure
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
    "simulate",
    "tournament",
]
