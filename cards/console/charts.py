"""Draw the simulations' results with Matplotlib."""

from collections.abc import Iterable

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from cards.console.text import percent
from cards.estimate import Estimate


def plot_convergence(path: str, title: str, estimates: list[Estimate], exact: float) -> None:
    """The running estimate, closing in on the exact value."""
    axes = Figure().subplots()
    hands = [estimate.trials for estimate in estimates]
    lows, highs = [e.low for e in estimates], [e.high for e in estimates]
    axes.plot(hands, [estimate.rate for estimate in estimates], ".-", label="Estimate so far")
    axes.fill_between(hands, lows, highs, alpha=0.2, label="95% interval")
    axes.set(xscale="log", xlabel="Hands dealt", ylabel="Share of hands")
    # The first intervals are so wide that they would flatten the rest.
    axes.set_ylim(0, max(2.5 * exact, highs[-1], *(1.05 * e.rate for e in estimates)))
    _save(axes, path, title, exact, "Exact")


def plot_goodness(
    path: str, title: str, results: Iterable[tuple[float, Estimate]], exact: float
) -> None:
    """The chance of a straight against the goodness of the shuffle."""
    axes = Figure().subplots()
    goodness, estimates = zip(*sorted(results), strict=True)
    axes.errorbar(
        goodness,
        [estimate.rate for estimate in estimates],
        [[e.rate - e.low for e in estimates], [e.high - e.rate for e in estimates]],
        fmt=".-",
        capsize=5,
        label="Simulated, with 95% interval",
    )
    axes.set(
        xlim=(-0.03, 1.03),
        xlabel="Goodness (0 is a perfect shuffle, 1 is none)",
        ylabel="Share of hands",
    )
    _save(axes, path, title, exact, "Exact, for a perfect shuffle")


def _save(axes: Axes, path: str, title: str, exact: float, exact_label: str) -> None:
    axes.axhline(exact, color="black", ls="--", lw=1, label=f"{exact_label}: {percent(exact)}")
    axes.set_title(title)
    axes.yaxis.set_major_formatter(PercentFormatter(xmax=1))
    axes.grid(alpha=0.3)
    axes.legend()
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(path, dpi=130, bbox_inches="tight")
