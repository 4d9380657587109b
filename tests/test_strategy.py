from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

import pytest
from hypothesis import given, settings

from cards import Category, Hand, PokerHand
from cards.draw.deals import distinct_deals
from cards.draw.paytable_file import MAX_PAYOFF, load, parse
from cards.draw.strategy import Strategy
from tests.support import CARDS, CATEGORY_COUNTS, some_cards


@cache
def strategy(name):
    return Strategy(load(name))


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("classic", "203.0108"),
        ("jacks-or-better", "99.543904"),
        ("tens-or-better", "99.14"),
        ("all-american", "100.72"),
        ("bonus", "99.1660"),
        ("double-bonus", "100.1725"),
        ("double-double-bonus", "98.9808"),
    ],
)
def test_published_returns(name, published):
    decimals = len(published.partition(".")[2])
    assert f"{100 * strategy(name).best_play().value:.{decimals}f}" == published


def test_jacks_or_better_exactly():
    best = strategy("jacks-or-better").best_play()
    assert best.value == Fraction(1653526326983, 1661102543100)
    assert f"{best.variance:.6f}" == "19.514676"
    assert (best.ways[0], sum(best.ways)) == (493_512_264, 19_933_230_517_200)


@pytest.mark.parametrize("pays", [2, MAX_PAYOFF])
def test_the_least_return_when_a_pair_pays_and_nothing_overflows(pays):
    table = parse("\n".join(f"{kind.key} = {pays}" for kind in list(Category)[1:]), "flat")
    assert f"{Strategy(table).best_play().value * 2 / pays:.2%}" == "150.95%"


def test_chances_before_the_draw():
    assert strategy("classic").before_draw().ways[::-1] == CATEGORY_COUNTS


def test_distinct_deals_stand_for_every_deal():
    weights = [weight for deals in distinct_deals() for weight in deals.weights.tolist()]
    assert (len(weights), sum(weights)) == (134_459, 2_598_960)


@pytest.mark.parametrize(
    ("name", "hand", "keep", "value"),
    [
        ("jacks-or-better", "Th Jh Qh Kh 4h", "Th Jh Qh Kh", "919/47"),
        ("jacks-or-better", "5s 6h 7d 8c 8s", "8c 8s", "4452/5405"),
        ("jacks-or-better", "5s 6h 8d 9c 2s", "", "551198/1533939"),
        ("classic", "2d 9d 4h Tc 4d", "4h 4d", "2742/1081"),
    ],
)
def test_known_best_holds(name, hand, keep, value):
    holds = strategy(name).holds(PokerHand.parse(hand))
    assert (holds[0].keep, holds[0].value) == (tuple(Hand.parse(keep)), Fraction(value))
    assert len({hold.keep for hold in holds}) == 32
    assert [hold.value for hold in holds] == sorted((hold.value for hold in holds), reverse=True)


@pytest.mark.parametrize(("cards", "message"), [(CARDS[:1] * 5, "twice"), (CARDS[:6], "not 6")])
def test_advice_needs_a_real_hand(cards, message):
    with pytest.raises(ValueError, match=message):
        strategy("classic").holds(cards)


def check_by_enumeration(cards, wanted):
    analysis = strategy("double-double-bonus")
    unseen = [card for card in CARDS if card not in cards]
    for hold in filter(wanted, analysis.holds(PokerHand(cards))):
        finals = (PokerHand(hold.keep + new) for new in combinations(unseen, 5 - len(hold.keep)))
        lines = Counter(analysis.table.line_for(final.strength) for final in finals)
        assert hold.outcomes.ways == [lines[line] for line in analysis.table.lines]


@settings(max_examples=25)
@given(
    some_cards(5, 5) | some_cards(5, 5, CARDS[:13]) | some_cards(5, 5, CARDS[12::13] + CARDS[:4])
)
def test_holds_agree_with_enumerating_the_draws(cards):
    check_by_enumeration(cards, lambda hold: len(hold.keep) >= 3)


def test_long_draws_agree_with_enumeration():
    cards = list(Hand.parse("Ah 3h Ac Qd 9s"))
    check_by_enumeration(cards, lambda hold: hold.keep in (tuple(cards[:1]), tuple(cards[:2])))
