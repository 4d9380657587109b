"""What makes a straight, a flush and each poker category.

The rules use operators alone. Given integers they judge one hand; given NumPy
arrays, with an element for each hand, they judge thousands at once.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import Any

from cards.card import NamedInt, Rank

type OneOrMany = Any  # an int or bool for one hand, or a NumPy array of them

HAND_SIZE = 5


class Category(NamedInt):
    """The kinds of poker hand, weakest first."""

    NO_PAIR = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8
    ROYAL_FLUSH = 9

    @property
    def key(self) -> str:
        """The name in JSON and pay-table files, such as `full_house`."""
        return self.name.lower()

    def __str__(self) -> str:
        return self.key.replace("_", " ")


def rank_mask(ranks: Iterable[OneOrMany]) -> OneOrMany:
    """Set one bit for each rank present."""
    mask = 0
    for rank in ranks:
        mask |= 1 << rank
    return mask


def runs(mask: OneOrMany, length: int) -> OneOrMany:
    """Keep the bits that start `length` set bits in a row."""
    for _ in range(length - 1):
        mask = mask & mask >> 1
    return mask


def has_straight(
    cards: Iterable[tuple[OneOrMany, OneOrMany]], length: int, same_suit: bool
) -> OneOrMany:
    """Whether (rank, suit number) pairs hold `length` ranks in a row, ace high."""
    # With 16 bits to a suit, no run can cross from one suit into the next.
    mask = rank_mask(rank + 16 * suit if same_suit else rank for rank, suit in cards)
    return runs(mask, length) != 0


def poker_straights(mask: OneOrMany) -> OneOrMany:
    """Mark the lowest rank of each poker straight, where an ace also counts as 1."""
    low_ace = mask >> 13 & 0b10
    return runs(mask | low_ace, HAND_SIZE)


def one_suit(a: OneOrMany, b: OneOrMany, c: OneOrMany, d: OneOrMany, e: OneOrMany) -> OneOrMany:
    return (a == b) & (a == c) & (a == d) & (a == e)


def categories(ranks: Sequence[OneOrMany], flush: OneOrMany) -> list[OneOrMany]:
    """Test five ranks for each category in turn. Exactly one test comes out true."""
    zero = 0 * ranks[0]  # keeps an array's sum as narrow as its ranks
    # Of the ten ways to pick two cards, how many give the same rank twice?
    matches = sum((a == b for a, b in combinations(ranks, 2)), zero)
    lowest = poker_straights(rank_mask(ranks))
    straight, royal = lowest != 0, lowest == 1 << Rank.TEN
    # Between truth values, "a > b" reads "a and not b".
    return [
        (matches == 0) > (straight | flush),  # no pair
        matches == 1,  # pair
        matches == 2,  # two pairs
        matches == 3,  # three of a kind: its cards match in three ways
        straight > flush,  # straight
        flush > straight,  # flush
        matches == 3 + 1,  # full house: three of a kind and a pair
        matches == 6,  # four of a kind: its cards match in six ways
        (straight & flush) > royal,  # straight flush
        royal & flush,  # royal flush
    ]


def showdown_order(ranks: Sequence[int]) -> tuple[int, ...]:
    """Put five ascending ranks in the order that breaks ties: by number held, then rank."""
    if tuple(ranks) == (2, 3, 4, 5, 14):
        return 5, 4, 3, 2, 1
    return tuple(sorted(ranks, key=ranks.count))[::-1]


type Strength = tuple[Category, tuple[int, ...]]


@cache  # 2,598,960 hands share 7,462 strengths
def strength(ranks: tuple[int, ...], flush: bool) -> Strength:
    """Rate five ascending ranks. The greater strength wins a showdown."""
    values = list(map(int, ranks))
    return Category(categories(values, flush).index(True)), showdown_order(values)


# In showdown order, this many cards make the hand and the rest are kickers.
MAKING_CARDS = dict.fromkeys(Category, HAND_SIZE) | {
    Category.NO_PAIR: 1,
    Category.PAIR: 2,
    Category.TWO_PAIRS: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}
