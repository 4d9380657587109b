"""Exact chances against enumeration, and intervals against their promise."""

from fractions import Fraction
from itertools import combinations, product
from math import comb, exp, lgamma, log, prod

import pytest

from cards import Hand, engine, odds
from cards.estimate import Estimate
from tests.support import CARDS, CATEGORY_COUNTS, obvious_straight


def test_category_counts():
    assert list(odds.category_counts().values()) == CATEGORY_COUNTS


def test_the_published_chance_of_a_3_card_straight():
    assert odds.straight_chance(5, 3) == Fraction(575_184, 2_598_960)


@pytest.mark.parametrize("size", range(4))
@pytest.mark.parametrize("length", [1, 2, 3])
@pytest.mark.parametrize("same_suit", [False, True])
def test_small_hands_by_enumeration(size, length, same_suit):
    found = sum(obvious_straight(hand, length, same_suit) for hand in combinations(CARDS, size))
    assert odds.straight_chance(size, length, same_suit) == Fraction(found, comb(52, size))


@pytest.mark.parametrize("length", [2, 3, 5, 13])
def test_any_hand_size_by_enumerating_sets_of_ranks(length):
    # plain[k] is the number of sets of k ranks that hold no straight.
    plain = [
        sum(not Hand(ranks).has_straight(length) for ranks in combinations(CARDS[:13], k))
        for k in range(14)
    ]
    for size in 5, 11, 26, 40, 52:
        splits = (s for s in product(range(14), repeat=4) if sum(s) == size)
        same_suit = sum(prod(plain[k] for k in split) for split in splits)
        any_suit = sum(
            plain[k] * (-1) ** missing * comb(k, missing) * comb(4 * (k - missing), size)
            for k in range(14)
            for missing in range(k + 1)
        )
        assert odds.straight_chance(size, length, True) == 1 - Fraction(same_suit, comb(52, size))
        assert odds.straight_chance(size, length) == 1 - Fraction(any_suit, comb(52, size))


def test_a_published_interval():
    # Newcombe (1998), the score method with continuity correction.
    estimate = Estimate.of_hands(81, 263)
    assert (estimate.low, estimate.high) == pytest.approx((0.2535, 0.3682), abs=5e-5)


@pytest.mark.parametrize("hands", [1, 10, 1000, 10**6])
@pytest.mark.parametrize("chance", [0.00144058, 0.000001539, 0.0001])
def test_exact_coverage_for_rare_hands(hands, chance):
    def binomial(k):
        ways = lgamma(hands + 1) - lgamma(k + 1) - lgamma(hands - k + 1)
        return exp(ways + k * log(chance) + (hands - k) * log(1 - chance))

    estimates = (Estimate.of_hands(k, hands) for k in range(min(hands, 2000) + 1))
    assert sum(binomial(e.hits) for e in estimates if e.low <= chance <= e.high) >= 0.945


@pytest.mark.parametrize(
    ("runs", "players", "goodness", "length"),
    [
        (1, 5, 0, 3),
        (3, 10, 0, 3),
        (50, 5, 0, 5),
        (2000, 10, 0, 3),
        (5, 5, 0.9, 3),
        (500, 5, 0.9, 3),
    ],
)
def test_coverage_over_many_seeds(runs, players, goodness, length):
    def estimate(runs, seed):
        table = {"players": players, "dealt": 5 * players, "goodness": goodness}
        counts = engine.deal_tables(runs, seed, length=length, same_suit=False, **table)
        return Estimate.of_decks(counts)

    truth = estimate(400_000, 10**6).rate if goodness else odds.straight_chance(5, length)
    estimates = [estimate(runs, seed) for seed in range(600)]
    coverage = sum(e.low <= truth <= e.high for e in estimates) / len(estimates)
    assert 0.93 <= coverage <= (0.98 if runs >= 500 else 1)


def test_hands_that_always_agree_count_as_one():
    together, alone = Estimate.of_decks([70, 0, 0, 0, 0, 30]), Estimate.of_hands(30, 100)
    assert (together.low, together.high) == pytest.approx((alone.low, alone.high))


def test_a_count_of_zero_allows_for_the_rule_of_three():
    estimate = Estimate.of_decks([100, 0, 0, 0, 0, 0])
    assert estimate.low == 0
    assert 3 / 100 < estimate.high < 5 / 100
