"""Best play, in exact integers: the value of every hold, and the odds of a whole table."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb, lcm
from typing import NamedTuple

import numpy as np

from cards.card import Card
from cards.draw.deals import distinct_deals
from cards.draw.paytable import Line, PayTable
from cards.draw.subsets import Integers, SubsetCounts
from cards.poker import PokerHand
from cards.rules import HAND_SIZE

# Hold n keeps card i if bit i of n is set.
_KEPT = [[slot for slot in range(HAND_SIZE) if hold >> slot & 1] for hold in range(32)]
_DRAWS = [comb(47, HAND_SIZE - len(kept)) for kept in _KEPT]
# Scaled to one denominator, the holds' values compare as integers.
_DENOMINATOR = lcm(*_DRAWS)
_SCALE = _DENOMINATOR // np.array(_DRAWS)
# Between holds of equal value, the one that keeps more cards comes first.
_PREFERRED = np.argsort([-len(kept) for kept in _KEPT], kind="stable")


class Outcomes(NamedTuple):
    """How many of some equally likely cases end on each line of a pay table."""

    lines: tuple[Line, ...]
    ways: list[int]

    @property
    def chances(self) -> dict[Line, Fraction]:
        cases = sum(self.ways)
        return {line: Fraction(n, cases) for line, n in zip(self.lines, self.ways, strict=True)}

    @property
    def value(self) -> Fraction:
        """The dollars handed back, on average, for the $1 staked."""
        return self._mean_payoff(power=1)

    @property
    def variance(self) -> Fraction:
        return self._mean_payoff(power=2) - self.value**2

    def _mean_payoff(self, power: int) -> Fraction:
        total = sum(n * line.pays**power for line, n in zip(self.lines, self.ways, strict=True))
        return Fraction(total, sum(self.ways))


class Hold(NamedTuple):
    keep: tuple[Card, ...]
    outcomes: Outcomes

    @property
    def value(self) -> Fraction:
        return self.outcomes.value


class Strategy:
    """Analyses one pay table. Build it once, and ask about any number of hands."""

    def __init__(self, table: PayTable) -> None:
        self.table = table
        self._subsets = SubsetCounts(table)
        self._payoffs = self._subsets.counts @ np.array([line.pays for line in table.lines])

    def holds(self, hand: Iterable[Card]) -> list[Hold]:
        """All 32 ways to play five cards, best first."""
        cards = list(PokerHand(hand))
        ranks = np.array([[card.rank] for card in cards], np.int64)
        rows = self._subsets.rows(ranks, [card.suit for card in cards])
        ways = _without_discards(self._subsets.counts[rows[:, 0]]).tolist()
        best_first = _PREFERRED[np.argsort(-self._values(rows)[:, 0], kind="stable")]
        return [
            Hold(tuple(cards[slot] for slot in _KEPT[hold]), Outcomes(self.table.lines, ways[hold]))
            for hold in best_first.tolist()
        ]

    def before_draw(self) -> Outcomes:
        """The first five cards, over every deal."""
        any_hand = self._subsets.rows(np.zeros((0, 1), np.int64), [])[0, 0]
        return Outcomes(self.table.lines, self._subsets.counts[any_hand].tolist())

    def best_play(self) -> Outcomes:
        """The final hand, over every deal and every draw to its best hold."""
        # Column n says how much each subset's counts add to hold n's, or take from them.
        terms = (_without_discards(np.eye(32, dtype=np.int64)) * _SCALE[:, np.newaxis]).T
        uses = np.zeros(len(self._payoffs), np.int64)
        for ranks, suits, weights in distinct_deals():
            rows = self._subsets.rows(ranks, suits)
            best = _PREFERRED[self._values(rows).argmax(axis=0)]
            np.add.at(uses, rows.ravel(), (terms[:, best] * weights).ravel())
        return Outcomes(self.table.lines, (uses @ self._subsets.counts).tolist())

    def _values(self, rows: Integers) -> Integers:
        """The scaled value of each hold of each hand, in order of preference."""
        values: Integers = _without_discards(self._payoffs[rows]) * _SCALE[:, np.newaxis]
        return values[_PREFERRED]


def _without_discards(totals: Integers) -> Integers:
    """Turn totals over hands that contain each subset into totals over draws to it, in place.

    A discard cannot be drawn again, so for each card in turn, every subset without
    the card gives up the hands that contain it: inclusion and exclusion.
    """
    for slot in range(HAND_SIZE):
        halves = totals.reshape(-1, 2, 1 << slot, totals.shape[1], copy=False)
        halves[:, 0] -= halves[:, 1]
    return totals
