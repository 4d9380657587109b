"""How far to trust a simulated rate."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


class Estimate(NamedTuple):
    """A measured rate and its 95% interval, as fractions of 1."""

    hits: int
    trials: int
    low: float
    high: float

    @property
    def rate(self) -> float:
        return self.hits / self.trials

    @classmethod
    def of_hands(cls, hits: int, hands: int) -> Estimate:
        """Estimate from independent hands."""
        return cls(hits, hands, *_wilson(hits / hands, hands))

    @classmethod
    def of_decks(cls, decks_by_hits: Sequence[int]) -> Estimate:
        """Estimate from the number of decks that gave 0, 1, 2, ... hits among their players.

        Hands from one deck are not independent, so the spread between decks decides
        how many independent hands the sample is worth.
        """
        players, decks = len(decks_by_hits) - 1, sum(decks_by_hits)
        hits = sum(k * count for k, count in enumerate(decks_by_hits))
        squares = sum(k * k * count for k, count in enumerate(decks_by_hits))
        # A small sample may show no spread, so add one deck of all misses and one of all hits.
        n, total, squares = decks + 2, hits + players, squares + players**2
        hands_per_deck = total * (n * players - total) / (n * squares - total**2)
        hands = decks * players
        return cls(hits, hands, *_wilson(hits / hands, decks * hands_per_deck))


def _wilson(rate: float, sample: float) -> tuple[float, float]:
    """Wilson's score interval, with the half-count correction that rare events need."""

    def lower(rate: float) -> float:
        rate -= 0.5 / sample
        if rate <= 0:
            return 0.0
        spread = Z * sqrt(rate * (1 - rate) * sample + Z**2 / 4)
        return (rate * sample + Z**2 / 2 - spread) / (sample + Z**2)

    return lower(rate), 1 - lower(1 - rate)
