"""The comparison as Markdown tables and as a plot."""

from collections.abc import Callable, Sequence
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, PercentFormatter

from benchmarks.peers.rows import Latency, Peer, Serving, Training

_OUR_COLOUR, _THEIR_COLOUR = "#0b62c4", "#555555"
_SERVING_ROWS: dict[str, Callable[[Serving], str]] = {
    "Classify, p50": lambda bot: _p50(bot.classify),
    "Whole turn, p50": lambda bot: _p50(bot.turn),
    "Whole turn, p99": lambda bot: _p99(bot.turn),
    "HTTP turns a second": lambda bot: f"{bot.http.turns_per_s:,.0f}",
    "Server's start to first reply": lambda bot: f"{bot.http.start_s:.1f} s",
    "Server's resident memory": lambda bot: f"{bot.http.resident_mib:,.0f} MiB",
    "Install, with the server": lambda bot: f"{bot.install.megabytes:,.0f} MB, {bot.install.packages} packages",
}


def table(rows: Sequence[Peer]) -> str:
    """One table for the classifiers, and one for the whole bots."""
    classifiers = [
        ["BANKING77", "10 examples each", "Training", "All examples", "Training", "Classify, p50", "p99"],
        *([row.name, *_cells(row.few_shot), *_cells(row.full), _p50(row.classify), _p99(row.classify)] for row in rows),
    ]
    bots = {row.name: row.serving for row in rows if row.serving}
    serving = [["MultiWOZ", *bots], *([name, *map(cell, bots.values())] for name, cell in _SERVING_ROWS.items())]
    return f"{_markdown(classifiers)}\n\n{_markdown(serving)}"


def plot(rows: Sequence[Peer], path: Path) -> None:
    """Accuracy against latency, in the format that the path's suffix names."""
    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    for row in rows:
        point = (row.classify.p50_us, row.few_shot.accuracy or 0)
        is_ours = row.name.startswith("dialog-runtime")
        colour = _OUR_COLOUR if is_ours else _THEIR_COLOUR
        axes.plot(*point, "o", color=colour)
        # Ours are named above and the others below, so that neighbours' names don't collide.
        offset = (0, 7 if is_ours else -14)
        axes.annotate(row.name, point, offset, textcoords="offset points", ha="center", color=colour, size=9)
    axes.set(xscale="log", xlabel="Median time to classify one message", ylabel="Accuracy")
    axes.set_title("BANKING77 with 10 examples for each intent, on one core", size=11)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda us, _: f"{us:g} µs" if us < 1000 else f"{us / 1000:g} ms"))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.margins(0.15, 0.12)
    axes.grid(color="#e6e6e6")
    axes.spines[["top", "right"]].set_visible(False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "peers"}):
        figure.savefig(path, dpi=120)


def _cells(training: Training | None) -> list[str]:
    return (
        [f"{training.accuracy:.1%}", f"{training.cpu_s:.{1 if training.cpu_s < 10 else 0}f} s"]
        if training
        else ["", ""]
    )


def _p50(latency: Latency) -> str:
    return _time(latency.p50_us, latency.unit_us)


def _p99(latency: Latency) -> str:
    return _time(latency.p99_us, latency.unit_us)


def _time(us: float, unit_us: float) -> str:
    units = us / unit_us
    return f"{us:,.0f} µs ({units:,.{1 if units < 20 else 0}f} F)"


def _markdown(rows: list[list[str]]) -> str:
    header, *body = (f"| {' | '.join(cells)} |" for cells in rows)
    return "\n".join([header, "|---" * len(rows[0]) + "|", *body])
