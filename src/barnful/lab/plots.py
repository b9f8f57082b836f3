"""Results as pictures. Figures are made without pyplot, so no display is needed."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from barnful.lab.intervals import Estimate
from barnful.lab.ranking import Tournament
from barnful.lab.simulation import Simulation
from barnful.rules import Malformed
from barnful.terminal import printable
from barnful.writing import Target

_SIGNATURE = "Drawn by Barnful"  # Tells an earlier plot from any other picture.
_SIGNED: dict[str, dict[str, Any]] = {
    ".png": {"metadata": {"Software": _SIGNATURE}},
    ".svg": {"metadata": {"Creator": _SIGNATURE}},
    ".pdf": {"metadata": {"Creator": _SIGNATURE}},
    ".jpg": {"pil_kwargs": {"comment": _SIGNATURE}},
}
_LARGEST_PLOT = 10_000_000  # Bytes.
_INK, _BAR = "#33302b", "#e9b44c"


def check_target(file: str) -> None:
    """Refuse before a long run what would fail after it."""
    _target(file).check()


def save(figure: Figure, file: str, dpi: int) -> None:
    with _target(file).draft() as draft:
        figure.savefig(draft, dpi=dpi, **_SIGNED[draft.suffix.lower()])


def _target(file: str) -> Target:
    if Path(file).suffix.lower() not in _SIGNED:
        raise Malformed(f"{file}: a plot's name ends in one of {', '.join(_SIGNED)}")
    return Target(
        Path(file), _is_plot, "exists and is not marked as an earlier plot; delete it or name another"
    )


def _is_plot(path: Path) -> bool:
    return path.stat().st_size < _LARGEST_PLOT and _SIGNATURE.encode() in path.read_bytes()


def draw(result: Simulation | Tournament, file: str) -> None:
    if isinstance(result, Tournament):
        rows = [(standing.bot, standing.win_rate) for standing in result.ranking]
        figure = _bars(result.title, "win rate", rows, result.even_rate)
    elif result.is_shared:
        figure = _bars(result.title, "games won", [("all together", result.wins[0])], 0.5)
    else:
        rows = [(f"seat {seat}: {result.bots[seat]}", wins) for seat, wins in enumerate(result.wins)]
        figure = _bars(result.title, "games won alone", rows, (1 - result.ties.value) / len(rows))
    save(figure, file, dpi=110)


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
