from collections import Counter
from copy import copy
from itertools import pairwise
from statistics import correlation, fmean

import pytest

from cards import Card, Deck, EmptyDeckError, Hand
from tests.support import CARDS, chi_square_is_plausible

PLACE = {card: place for place, card in enumerate(CARDS)}


def shuffled(seed, goodness=0):
    deck = Deck(seed)
    deck.shuffle(goodness)
    return [PLACE[card] for card in deck]


def test_a_new_deck_is_in_order():
    assert [card.code for card in Deck()] == [r + s for s in "cdhs" for r in "23456789TJQKA"]


def test_dealing_moves_cards_and_collecting_returns_them():
    deck = Deck()
    dealt = tuple(deck.deal_one() for _ in deck)
    assert dealt == deck.dealt == tuple(CARDS)
    assert (deck.undealt, len(deck), CARDS[0] in deck) == ((), 0, False)
    with pytest.raises(EmptyDeckError, match="empty"):
        deck.deal_one()
    deck.collect()
    assert (deck.undealt, deck.dealt) == (tuple(CARDS), ())


def test_print_gives_two_lists(capsys):
    deck = Deck()
    deck.deal_one()
    deck.deal_one()
    deck.print()
    undealt, dealt = capsys.readouterr().out.splitlines()
    assert undealt.startswith("Not dealt: 4 of Clubs, 5 of Clubs")
    assert dealt == "Dealt: 2 of Clubs, 3 of Clubs"


def test_a_copy_is_a_deck_of_its_own():
    deck = Deck()
    copy(deck).deal_one()
    assert list(deck) == CARDS


def test_put_on_top():
    deck = Deck()
    deck.put_on_top(Hand.parse("As 3c"))
    assert [deck.deal_one().code for _ in range(4)] == ["As", "3c", "2c", "4c"]
    before = deck.undealt
    with pytest.raises(ValueError, match="Ace of Spades"):
        deck.put_on_top([Card.parse("Kd"), Card.parse("As")])
    assert deck.undealt == before


@pytest.mark.parametrize("goodness", [-0.1, 1.1, float("nan"), "0.5", None])
def test_bad_goodness_changes_nothing(goodness):
    deck = Deck()
    with pytest.raises(ValueError, match=repr(goodness)):
        deck.shuffle(goodness)
    assert list(deck) == CARDS


def test_a_seed_repeats_a_shuffle():
    assert shuffled(1) == shuffled(1) != shuffled(2)


def test_goodness_1_moves_nothing():
    assert all(shuffled(seed, 1) == list(range(52)) for seed in range(100))


def test_every_order_of_the_undealt_cards_is_equally_likely():
    deck, orders = Deck(seed=1), Counter()
    for _ in range(48):
        deck.deal_one()
    for _ in range(12_000):
        deck.put_on_top(CARDS[48:])
        deck.shuffle()
        orders[deck.undealt] += 1
    assert deck.dealt == tuple(CARDS[:48])
    assert chi_square_is_plausible(orders.values(), [500] * 24)


def test_each_card_is_on_top_one_time_in_52():
    tops = Counter(shuffled(seed)[0] for seed in range(10_400))
    assert chi_square_is_plausible(tops.values(), [200] * 52)


def test_goodness_is_the_rank_correlation():
    levels = 0, 0.1, 0.3, 0.5, 0.7, 0.9, 1
    means = [fmean(correlation(range(52), shuffled(s, g)) for s in range(1000)) for g in levels]
    assert means == pytest.approx(levels, abs=0.03)
    assert all(worse > better for better, worse in pairwise(means))


def test_no_part_of_the_deck_is_favoured():
    orders = [shuffled(seed, 0.5) for seed in range(4000)]
    stayed = [fmean(order[place] == place for order in orders) for place in range(52)]
    assert stayed == pytest.approx([0.5 + 1 / 52] * 52, abs=0.035)
