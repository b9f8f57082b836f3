"""Results as plain text."""

from collections.abc import Sequence

from barnful.lab.intervals import Estimate
from barnful.lab.ranking import Tournament
from barnful.lab.simulation import Simulation
from barnful.terminal import columns, printable

_ENGINES = {"kernel": "on the compiled kernel", "batches": "in batches", "plain": "on the plain rules"}


def as_text(result: Simulation | Tournament) -> str:
    lines = [f"{result.title}, seed {result.seed}"]
    if result.games < result.planned_games:
        lines.append(f"Cut short: {result.planned_games:,} games were planned.")
    lines += ["", *(_ranking(result) if isinstance(result, Tournament) else _seats(result)), ""]
    engine = _ENGINES[result.engine] + (f" ({printable(result.why_plain)})" if result.why_plain else "")
    speed = f"{result.seconds:.2f} s, {result.games / result.seconds:,.0f} games a second"
    return "\n".join([*lines, f"Played in {speed}, {engine}."])


def _seats(result: Simulation) -> list[str]:
    rows = [
        (str(seat), bot, f"{wins.value:.2%}", _interval(wins), f"{score:.2f}")
        for seat, (bot, wins, score) in enumerate(
            zip(result.bots, result.wins, result.mean_scores, strict=True)
        )
    ]
    if not result.is_shared:
        rows.append(("", "tied", f"{result.ties.value:.2%}", _interval(result.ties), ""))
    wins = "all win" if result.is_shared else "wins alone"
    return [_table([("seat", "bot", wins, "95% interval", "mean cards"), *rows])]


def _ranking(result: Tournament) -> list[str]:
    rows = [
        (str(place), bot, f"{rate.value:.2%}", _interval(rate), _lead(lead))
        for place, (bot, rate, lead) in enumerate(result.ranking, 1)
    ]
    note = f"Each bot played {result.games_each:,} games on {result.shuffles:,} shuffles. Ties are split."
    return [_table([("rank", "bot", "win rate", "95% interval", "lead over the next"), *rows]), "", note]


def _interval(rate: Estimate) -> str:
    return f"{rate.low:.2%} to {rate.high:.2%}"


def _lead(lead: Estimate | None) -> str:
    if lead is None:
        return ""
    doubt = "too close to call: " if lead.low <= 0 else ""
    return f"{doubt}{100 * lead.value:.2f} ({100 * lead.low:.2f} to {100 * lead.high:.2f})"


def _table(rows: Sequence[Sequence[str]]) -> str:
    """The second column holds the names."""
    return columns([[printable(cell) for cell in row] for row in rows], text=(1,))
