"""Exact chances, found by counting."""

from fractions import Fraction
from math import comb

from cards.rules import Category

POKER_HANDS = comb(52, 5)


def category_counts() -> dict[Category, int]:
    """How many of the 2,598,960 five-card hands fall in each category."""
    straights = 10  # with a top card from 5 to ace
    scattered = comb(13, 5) - straights
    mixed_suits = 4**5 - 4
    return {
        Category.NO_PAIR: scattered * mixed_suits,
        Category.PAIR: 13 * comb(4, 2) * comb(12, 3) * 4**3,
        Category.TWO_PAIRS: comb(13, 2) * comb(4, 2) ** 2 * 11 * 4,
        Category.THREE_OF_A_KIND: 13 * comb(4, 3) * comb(12, 2) * 4**2,
        Category.STRAIGHT: straights * mixed_suits,
        Category.FLUSH: scattered * 4,
        Category.FULL_HOUSE: 13 * comb(4, 3) * 12 * comb(4, 2),
        Category.FOUR_OF_A_KIND: 13 * 12 * 4,
        Category.STRAIGHT_FLUSH: (straights - 1) * 4,
        Category.ROYAL_FLUSH: 4,
    }


def category_chance(category: Category) -> Fraction:
    return Fraction(category_counts()[Category(category)], POKER_HANDS)


def straight_chance(cards: int, length: int, same_suit: bool = False) -> Fraction:
    """The chance that `cards` random cards pass `Hand.has_straight(length, same_suit)`.

    This counts the hands with no straight as a polynomial, where the coefficient
    of x**n is the number of n-card hands. With x larger than any coefficient, one
    integer holds the whole polynomial, a coefficient to each base-x digit.
    """
    if not (0 <= cards <= 52 and length >= 1):
        raise ValueError(f"cannot look for a straight of {length} in {cards} cards")
    x = 2**52
    if same_suit:
        without = _without_run(length, rank_present=x) ** 4
    else:
        without = _without_run(length, rank_present=(1 + x) ** 4 - 1)
    return 1 - Fraction(without // x**cards % x, comb(52, cards))


def _without_run(length: int, rank_present: int) -> int:
    """Count the ways to fill the 13 ranks with never `length` present in a row."""
    by_current_run = [1]
    for _ in range(13):
        extended = [ways * rank_present for ways in by_current_run[: length - 1]]
        by_current_run = [sum(by_current_run), *extended]
    return sum(by_current_run)
