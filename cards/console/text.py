"""Write figures and tables in plain ASCII."""

from collections.abc import Iterable, Sequence
from math import floor, log10
from typing import SupportsFloat

from cards.estimate import Estimate


def percent(share: SupportsFloat) -> str:
    """Four decimals, or as many as it takes to show three digits of a rare event."""
    value = 100 * float(share)
    decimals = max(4, 2 - floor(log10(value))) if value else 4
    return f"{value:.{decimals}f}%"


def interval(estimate: Estimate) -> str:
    return f"{percent(estimate.low)} to {percent(estimate.high)}"


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """A Markdown table that also lines up as text: names on the left, figures on the right."""
    body = list(rows)
    first, *others = (max(map(len, column)) for column in zip(header, *body, strict=True))
    rule = ["-" * first, *(":".rjust(width, "-") for width in others)]
    return "\n".join(
        f"| {' | '.join([name.ljust(first), *map(str.rjust, figures, others, strict=True)])} |"
        for name, *figures in [header, rule, *body]
    )


def print_json(report: dict[str, object], interrupted: bool = False) -> None:
    """Exact fractions become the nearest floats."""
    import json

    print(json.dumps(report | {"partial": True} if interrupted else report, default=float))


def estimate_fields(estimate: Estimate) -> dict[str, float]:
    return {"rate": estimate.rate, "low": estimate.low, "high": estimate.high}
