"""The NumPy engine is the same experiment as the plain classes."""

from collections import Counter
from itertools import chain, combinations
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import card_dealer
import poker_hand
from cards import Card, Deck, Hand, PokerHand, engine, simulation
from cards.engine import arrays, shuffling
from tests.support import CARDS, CATEGORY_COUNTS, chi_square_is_plausible


def generator():
    return np.random.Generator(np.random.SFC64(1))


@pytest.mark.parametrize("goodness", [0, 0.05, 0.5, 0.7, 0.97, 1])
@pytest.mark.parametrize("top", [1, 25, 52])
def test_the_same_draws_give_the_same_cards(monkeypatch, goodness, top):
    decks = 200
    chances = generator().random((52, decks))
    # A deck meets each size of pile once, so a table by size gives both sides the same draws.
    draws = generator().integers(np.arange(53).clip(1)[:, None], size=(53, decks), dtype=np.uint8)
    monkeypatch.setattr(shuffling, "draw_at_least", lambda _, threshold, __: chances >= threshold)
    monkeypatch.setattr(shuffling, "draw_below", lambda _, size, n: draws[size, np.arange(n)])

    cards = shuffling.shuffle(None, decks, top, goodness)

    for column in range(decks):
        deck = Deck()
        deck._random = SimpleNamespace(
            random=iter(chances[:, column]).__next__, randrange=draws[:, column].item
        )
        deck.shuffle(goodness)
        assert [CARDS[card] for card in cards[:, column]] == deck[:top]


@pytest.mark.parametrize("bound", [2, 3, 47, 52])
def test_draws_are_uniform(bound):
    draws = arrays.draw_below(generator(), np.array([[bound]], np.uint8), 500_000)
    assert chi_square_is_plausible(np.bincount(draws[0]), [500_000 / bound] * bound)


@pytest.mark.parametrize("bound", range(1, 53))
def test_draws_have_no_bias_at_all(bound):
    """Given every 16-bit word once, each value is kept equally often."""
    every_word = np.arange(65536 + 4).astype(np.uint16).view(np.uint64)
    source = SimpleNamespace(
        bit_generator=SimpleNamespace(random_raw=lambda _: every_word),
        integers=lambda limits: np.full_like(limits, 99),
    )
    kept = Counter(arrays.draw_below(source, np.array([[bound]], np.uint8), 65536)[0].tolist())
    del kept[99]
    assert kept == dict.fromkeys(range(bound), 65536 // bound)


@pytest.mark.parametrize("goodness", [0.001, 0.3, 0.999, 1])
def test_goodness_is_not_rounded_to_a_byte(goodness):
    flags = arrays.draw_at_least(generator(), goodness, (52, 200_000))
    spread = (goodness * (1 - goodness) / flags.size) ** 0.5
    assert flags.mean() == pytest.approx(1 - goodness, abs=5 * spread)


def test_categories_of_every_hand():
    hands = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)
    hits = np.array(engine.categories(hands.T.copy()))
    assert hits.sum(axis=1).tolist() == CATEGORY_COUNTS
    for category, marked in enumerate(hits):
        for five in hands[marked][:: marked.sum() // 200 + 1].tolist():
            assert PokerHand(map(Card.from_index, five)).category == category


@pytest.mark.parametrize(("players", "dealt"), [(1, 5), (5, 25), (5, 52), (30, 52), (52, 52)])
@pytest.mark.parametrize(("length", "same_suit"), [(1, True), (2, True), (3, False), (5, False)])
def test_straights_are_scored_as_hands_score_them(players, dealt, length, same_suit):
    cards = shuffling.shuffle(generator(), 60, dealt, 0.2)
    expected = [
        [
            Hand(CARDS[card] for card in deck[seat::players]).has_straight(length, same_suit)
            for deck in cards.T
        ]
        for seat in range(players)
    ]
    assert engine.have_straights(cards, players, length, same_suit).tolist() == expected


@pytest.mark.parametrize(("dealer", "hands"), [(engine, 2_000_000), (poker_hand, 200_000)])
def test_both_dealers_match_the_published_odds(dealer, hands):
    def pooled(counts):  # the three rarest are too few to test apart
        return [*counts[:7], sum(counts[7:])]

    expected = [hands * count / 2_598_960 for count in CATEGORY_COUNTS]
    assert chi_square_is_plausible(pooled(dealer.deal_hands(hands, 1)), pooled(expected))


@pytest.mark.parametrize("goodness", [0.3, 0.8])
def test_both_tables_give_the_same_distribution(goodness):
    table = {"players": 2, "dealt": 10, "goodness": goodness, "length": 3, "same_suit": False}
    expected = [decks / 100 for decks in engine.deal_tables(400_000, 1, **table)]
    assert chi_square_is_plausible(card_dealer.deal_tables(4000, 1, **table), expected)


@given(
    runs=st.sampled_from([1, 2, 9, 5000]),
    players=st.integers(1, 52),
    goodness=st.floats(0, 1),
    same_suit=st.booleans(),
)
def test_every_deck_is_counted_whatever_the_table(runs, players, goodness, same_suit):
    table = {"players": players, "dealt": 52, "goodness": goodness, "same_suit": same_suit}
    assert engine.deal_tables(runs, 1, length=1, **table) == [0] * players + [runs]


def test_blocks_cover_the_run_and_never_share_a_seed():
    seeds = []

    def experiment(trials, seed):
        seeds.append(seed)
        return [trials]

    for seed in 1, 2:
        *_, last = simulation.run(experiment, 123_457, seed, block=5000, threaded=True)
        assert last == (123_457, [123_457])
    assert len(set(seeds)) == len(seeds)
