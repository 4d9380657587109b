"""The 134,459 deals that differ by more than the names of their suits."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cards.draw.subsets import Integers

# How five cards can fall into four suits.
_SHAPES = (5, 0, 0, 0), (4, 1, 0, 0), (3, 2, 0, 0), (3, 1, 1, 0), (2, 2, 1, 0), (2, 1, 1, 1)
_BATCH = 4096  # deals whose 32 holds fit the cache


class Deals(NamedTuple):
    ranks: Integers  # five rows, and a column for each deal
    suits: list[int]  # the same five for all these deals
    weights: Integers  # how many real deals each one stands for


def distinct_deals() -> Iterator[Deals]:
    for shape in _SHAPES:
        choices = [np.array(list(combinations(range(2, 15), size)), np.int64) for size in shape]
        chosen = np.indices([len(options) for options in choices]).reshape(4, -1)
        # Suits of equal length can trade places: keep one order, and count the others.
        keep = np.ones(chosen.shape[1], np.bool)
        symmetries = alike = np.ones(chosen.shape[1], np.int64)
        for suit in 1, 2, 3:
            same_length = shape[suit] == shape[suit - 1]
            keep &= (chosen[suit] >= chosen[suit - 1]) | (not same_length)
            alike = 1 + alike * ((chosen[suit] == chosen[suit - 1]) & same_length)
            symmetries = symmetries * alike
        ranks = np.vstack([choices[suit][chosen[suit, keep]].T for suit in range(4)])
        suits = [suit for suit, size in enumerate(shape) for _ in range(size)]
        weights = 24 // symmetries[keep]  # four suits have 24 orders
        for first in range(0, len(weights), _BATCH):
            batch = slice(first, first + _BATCH)
            yield Deals(ranks[:, batch], suits, weights[batch])
