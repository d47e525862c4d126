"""The comparison on BANKING77 as a chart."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, PercentFormatter

from benchmarks.peers.run import OURS

_OUR_COLOUR, _THEIR_COLOUR = "#0b62c4", "#555555"


def plot(points: Mapping[str, tuple[float, float]], path: Path) -> None:
    """Each peer's microseconds and accuracy, in the format that the path's suffix names."""
    figure = Figure(figsize=(7.5, 4.2), layout="constrained")
    axes = figure.subplots()
    for name, point in points.items():
        is_ours = name.startswith(OURS)
        colour = _OUR_COLOUR if is_ours else _THEIR_COLOUR
        axes.plot(*point, "o", color=colour)
        # Ours are named above and the others below, so that neighbours' names don't collide.
        offset = (0, 7 if is_ours else -14)
        axes.annotate(name, point, offset, textcoords="offset points", ha="center", color=colour, size=9)
    axes.set(xscale="log", xlabel="Median time to classify one message", ylabel="Accuracy")
    axes.set_title("BANKING77 with 10 examples for each intent, on one core", size=11)
    axes.xaxis.set_major_formatter(FuncFormatter(lambda us, _: f"{us:g} µs" if us < 1000 else f"{us / 1000:g} ms"))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.margins(0.15, 0.12)
    axes.grid(color="#e6e6e6")
    axes.spines[["top", "right"]].set_visible(False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "peers"}):
        figure.savefig(path, dpi=120)
