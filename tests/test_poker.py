from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given

from cards import Card, Category, Hand, PokerHand
from tests.support import CARDS, CATEGORY_COUNTS, obvious_category, some_cards

WEAKEST_FIRST = """
    7c 5d 4h 3s 2c | Ac Kd Qh Js 8c | Ac Kd Qh Js 9c
    2c 2d Ah Ks Qc | 3c 3d 5h 4s 2c | 3c 3d 6h 4s 2c | 3c 3d 6h 5s 2c | Ac Ad 4h 3s 2c
    3c 3d 2h 2s Ac | 4c 4d 2h 2s Ac | 4c 4d 3h 3s 2c | 4c 4d 3h 3s 5c
    2c 2d 2h As Kc | 3c 3d 3h 4s 2c | 3c 3d 3h 5s 2c
    Ac 2d 3h 4s 5c | 2c 3d 4h 5s 6c | Tc Jd Qh Ks Ac
    7c 5c 4c 3c 2c | Ac 6c 4c 3c 2c | Ac 6c 5c 3c 2c
    2c 2d 2h As Ac | 3c 3d 3h 2s 2c | 3c 3d 3h 4s 4c
    2c 2d 2h 2s Ac | 3c 3d 3h 3s 2c | 3c 3d 3h 3s 4c
    Ac 2c 3c 4c 5c | 2c 3c 4c 5c 6c | 9h Th Jh Qh Kh | Ts Js Qs Ks As
"""


def test_all_2_598_960_hands():
    hands = Counter(PokerHand(five).strength for five in combinations(CARDS, 5))
    counts = Counter()
    for (category, _), count in hands.items():
        counts[category] += count
    assert [counts[category] for category in Category] == CATEGORY_COUNTS
    assert len(hands) == 7462


def test_showdown_order():
    hands = list(map(PokerHand.parse, WEAKEST_FIRST.strip().replace("\n", "|").split("|")))
    assert all(weaker < stronger and stronger >= weaker for weaker, stronger in pairwise(hands))
    for hand in hands:
        assert [c for c in Category if getattr(hand, f"is_{c.key}")()] == [obvious_category(hand)]


def test_suits_and_order_never_break_a_tie():
    a, b = PokerHand.parse("2c 2d 5h 9s Kc"), PokerHand.parse("Kh 9d 5c 2s 2h")
    assert a == b == eval(repr(a))
    assert hash(a) == hash(b)


@pytest.mark.parametrize(
    ("text", "category", "making"),
    [
        ("Ac 2d 3h 4s 5c", Category.STRAIGHT, "Ac 2d 3h 4s 5c"),
        ("Kc Ad 2h 3s 4c", Category.NO_PAIR, "Ad"),
        ("9h Th Jh Qh Kh", Category.STRAIGHT_FLUSH, "9h Th Jh Qh Kh"),
        ("2d 6s 6c 3d 10c", Category.PAIR, "6s 6c"),
        ("2d 6s As 2c 6c", Category.TWO_PAIRS, "2d 6s 2c 6c"),
        ("9d 9s Ac 9c 9h", Category.FOUR_OF_A_KIND, "9d 9s 9c 9h"),
    ],
)
def test_known_hands(text, category, making):
    hand = PokerHand.parse(text)
    assert (hand.category, hand.making_cards) == (category, tuple(Hand.parse(making)))


def test_the_assignments_ranks_array():
    hand = PokerHand.parse("5d 7c 5s 5h 7h")
    assert hand.rank_counts == [0, 0, 0, 0, 0, 3, 0, 2, 0, 0, 0, 0, 0, 0, 0]


@given(some_cards(5, 5))
def test_category_agrees_with_the_obvious_way(cards):
    assert PokerHand(cards).category is obvious_category(cards)


def test_a_flush_beside_a_straight_is_no_straight_flush():
    assert PokerHand.best_of(Hand.parse("9c Th Jh Qh Kh 2h 3h")).is_flush()


@pytest.mark.parametrize("suits", ["cd", "cdhs"])
@pytest.mark.parametrize("ranks", ["23456789TJQKA", "239A", "789TJQKA", "23456KA"])
def test_best_of_agrees_with_trying_every_five(ranks, suits):
    random, pool = Random(1), [Card.parse(rank + suit) for rank in ranks for suit in suits]
    for _ in range(2000):
        cards = random.sample(pool, random.choice([5, 6, 7, 7]))
        best = PokerHand.best_of(cards)
        assert best == PokerHand(best) == max(map(PokerHand, combinations(cards, 5)))
        assert set(best) <= set(cards)


@pytest.mark.parametrize(
    ("make", "size"),
    [(PokerHand, 4), (PokerHand, 6), (PokerHand.best_of, 4), (PokerHand.best_of, 8)],
)
def test_wrong_sizes(make, size):
    with pytest.raises(ValueError, match=f"not {size}"):
        make(CARDS[:size])
