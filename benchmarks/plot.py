"""Latency against load, as SVG."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, ScalarFormatter

from benchmarks.results import SideBySide


def draw(compared: SideBySide, path: Path) -> None:
    figure = Figure(figsize=(7, 3.8), layout="constrained")
    axes = figure.subplots()
    for name, served, colour in (("Slotwise", compared.slotwise, "#0b6e99"), ("Rasa", compared.rasa, "#c2570c")):
        rates = [load.turns_per_s for load in served.loads]
        axes.plot(rates, [load.median_ms for load in served.loads], "o-", color=colour, label=f"{name}, median")
        axes.plot(rates, [load.p95_ms for load in served.loads], ".--", color=colour, label=f"{name}, p95")
        for load in served.loads:
            at = (load.turns_per_s, load.median_ms)
            axes.annotate(str(load.clients), at, xytext=(6, -9), textcoords="offset points", color=colour)
    axes.set(xlabel="Turns a second (points are labelled with their clients)", ylabel="Turn, ms", yscale="log")
    axes.set_xlim(0, axes.get_xlim()[1] * 1.05)
    axes.yaxis.set(major_locator=LogLocator(subs=(1, 2, 5)), major_formatter=ScalarFormatter())
    axes.yaxis.set_minor_formatter(NullFormatter())
    axes.grid(alpha=0.25)
    figure.legend(loc="outside upper center", ncols=4, frameon=False)
    # Text stays text, and the same figures give the same file.
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "slotwise"}):
        figure.savefig(path, metadata={"Date": None})
