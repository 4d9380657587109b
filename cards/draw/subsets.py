"""For any set of up to five cards, how many of the hands containing it reach each pay line.

The answer depends only on the set's ranks and on whether it is of one suit, so
about 17,000 rows cover all 2,893,164 sets.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cards import rules
from cards.draw.paytable import PayTable
from cards.rules import HAND_SIZE, Category

type Integers = NDArray[np.int64]

# A set of ranks is a base-6 number, whose digits count its twos, threes, ..., aces.
_DIGITS = 6 ** np.arange(13)


class SubsetCounts:
    """`counts[row, line]`, where `rows` finds the row for each subset of a hand."""

    def __init__(self, table: PayTable) -> None:
        held, with_rank = _rank_sets()
        mixed = [_line_reached(table, held[HAND_SIZE], flush=False)]
        flush_gain = [_line_reached(table, held[HAND_SIZE], flush=True) - mixed[0]]
        # A hand that contains a set also contains it with any one of its other cards added.
        for size in reversed(range(HAND_SIZE)):
            any_suit = 4 - held[size]  # cards of each rank that could be added
            own_suit = (held[size] == 0) * (1 if size else 4)
            for counts, cards in (mixed, any_suit), (flush_gain, own_suit):
                grown = np.einsum("sr,srl->sl", cards, counts[0][with_rank[size]])
                counts.insert(0, grown // (HAND_SIZE - size))

        unsuited = np.vstack(mixed)
        self.counts: Integers = np.vstack([unsuited, unsuited + np.vstack(flush_gain)])
        starts = np.cumsum([len(sets) for sets in held])
        self._with_rank = np.vstack([grown + starts[size] for size, grown in enumerate(with_rank)])

    def rows(self, ranks: Integers, suits: Sequence[object]) -> Integers:
        """Find the 32 subsets of hands, given a column of five ranks for each hand.

        Subset n holds card i if bit i of n is set. The hands share their five suits.
        """
        rows = np.zeros((1, ranks.shape[1]), np.int64)
        suits_held: list[set[object]] = [set()]
        for rank, suit in zip(ranks, suits, strict=True):
            rows = np.vstack([rows, self._with_rank.take(13 * rows + (rank - 2))])
            suits_held += [held | {suit} for held in suits_held]
        rows[[len(held) <= 1 for held in suits_held]] += len(self.counts) // 2
        return rows


def _rank_sets() -> tuple[list[Integers], list[Integers]]:
    """By size: how many of each rank every set holds, and the set that each added rank makes."""
    sets, with_rank = [np.zeros(1, np.int64)], []
    for _ in range(HAND_SIZE):
        larger, places = np.unique(sets[-1][:, np.newaxis] + _DIGITS, return_inverse=True)
        sets.append(larger)
        with_rank.append(places)
    return [numbers[:, np.newaxis] // _DIGITS % 6 for numbers in sets], with_rank


def _line_reached(table: PayTable, held: Integers, flush: bool) -> Integers:
    """Give each possible set of five ranks a 1 in the column of the line that pays it."""
    possible = np.flatnonzero(held.max(axis=1) <= (1 if flush else 4))
    ranks = np.tile(np.arange(2, 15), len(possible)).repeat(held[possible].ravel())
    hands = ranks.reshape(-1, HAND_SIZE)
    column = {line: number for number, line in enumerate(table.lines)}
    reached = np.zeros((len(held), len(column)), np.int64)
    for category, hits in zip(Category, rules.categories(list(hands.T), flush), strict=True):
        orders = map(rules.showdown_order, hands[hits].tolist())
        reached[possible[hits], [column[table.line_for((category, o))] for o in orders]] = 1
    return reached
