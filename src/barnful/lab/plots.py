"""Results as pictures. Figures are made without pyplot, so no display is needed."""

import os
from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from barnful.lab.intervals import Estimate
from barnful.lab.ranking import Tournament
from barnful.lab.simulation import Simulation
from barnful.rules import Malformed
from barnful.terminal import printable

_FORMATS = (".png", ".svg", ".pdf", ".jpg")
_INK, _BAR = "#33302b", "#e9b44c"


def check_target(file: str) -> None:
    """Refuse before a long run what would fail after it."""
    path = Path(file)
    if path.suffix.lower() not in _FORMATS:
        raise Malformed(f"{file}: a plot's name ends in one of {', '.join(_FORMATS)}")
    existed = os.path.lexists(path)
    try:
        path.open("ab").close()
    except OSError as error:
        raise Malformed(f"{file}: cannot be written: {error.strerror}") from None
    if not existed:
        path.unlink()


def draw(result: Simulation | Tournament, file: str) -> None:
    if isinstance(result, Tournament):
        rows = [(standing.bot, standing.win_rate) for standing in result.ranking]
        figure = _bars(result.title, "win rate", rows, result.even_rate)
    else:
        rows = [(f"seat {seat}: {result.bots[seat]}", wins) for seat, wins in enumerate(result.wins)]
        figure = _bars(result.title, "games won alone", rows, (1 - result.ties.value) / len(rows))
    try:
        figure.savefig(file, dpi=110)
    except OSError as error:
        raise Malformed(f"{file}: cannot be written: {error.strerror}") from None


def _bars(title: str, measure: str, rows: Sequence[tuple[str, Estimate]], even: float) -> Figure:
    figure = Figure(figsize=(7, 1.3 + 0.42 * len(rows)), layout="constrained")
    axes = figure.add_subplot()
    right = max(rate.high for _, rate in rows)
    for place, (_, rate) in enumerate(rows):
        axes.barh(place, rate.value, height=0.62, color=_BAR)
        axes.plot([rate.low, rate.high], [place, place], color=_INK, marker="|", markersize=9)
        label = f"{rate.value:.2%}  ({rate.low:.2%} to {rate.high:.2%})"
        axes.text(1.02, place, label, va="center", transform=axes.get_yaxis_transform())
    axes.axvline(even, color=_INK, linestyle=":", linewidth=1)
    axes.set_yticks(range(len(rows)), [printable(name)[:40] for name, _ in rows], parse_math=False)
    axes.set(xlim=(0, 1.04 * max(right, even)), xlabel=f"{measure}, with 95% interval; dotted: an even share")
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.spines[["top", "right"]].set_visible(False)
    figure.suptitle(title)
    return figure
