"""The two simulations in NumPy, dealing and scoring thousands of decks at once."""

import numpy as np
from numpy.random import SFC64, Generator

from cards import rules
from cards.engine.arrays import Bytes, Flags
from cards.engine.shuffling import shuffle

# Small enough for the processor's cache, large enough to repay each NumPy call.
HANDS_PER_BLOCK = 250_000
DECKS_PER_BLOCK = 24_000

# Freeing one large array teaches glibc to reuse the blocks' memory. Otherwise it
# hands the pages back after every block, and the run takes up to half as long again.
np.empty(16 << 20, np.uint8)


def deal_hands(hands: int, seed: int) -> list[int]:
    """Deal five cards from each of many shuffled decks, and count the hands by category."""
    top_five = shuffle(Generator(SFC64(seed)), hands, rules.HAND_SIZE, goodness=0)
    return [int(np.count_nonzero(hits)) for hits in categories(top_five)]


def deal_tables(
    runs: int, seed: int, *, players: int, dealt: int, goodness: float, length: int, same_suit: bool
) -> list[int]:
    """Deal many decks round a table, and count those that give 0, 1, 2, ... straights."""
    cards = shuffle(Generator(SFC64(seed)), runs, dealt, goodness)
    # Masks for many players, or for four suits, take more room than the cards do.
    parts = np.array_split(cards, 1 + runs * players * (4 if same_suit else 1) // 400_000, axis=1)
    straights = np.hstack([have_straights(part, players, length, same_suit) for part in parts])
    decks = np.bincount(straights.sum(axis=0, dtype=np.uint8), minlength=players + 1)
    return list(map(int, decks))


def categories(cards: Bytes) -> list[Flags]:
    """For each category, mark the columns whose five cards fall in it."""
    ranks, suits = _ranks_and_suits(cards)
    return rules.categories(list(ranks.astype(np.uint16)), rules.one_suit(*suits))


def have_straights(cards: Bytes, players: int, length: int, same_suit: bool) -> Flags:
    """Deal the rows round the table. Mark who holds a straight, with a row for each player."""
    if short := -len(cards) % players:
        # Fill the last round with cards those players hold already: a repeat adds no straight.
        cards = np.vstack([cards, cards[players - short : players]])
    ranks, suits = _ranks_and_suits(cards.reshape(-1, players, cards.shape[1]))
    wide = np.uint64 if same_suit else np.uint16
    rounds = ((rank.astype(wide), suit) for rank, suit in zip(ranks, suits, strict=True))
    straights: Flags = rules.has_straight(rounds, length, same_suit)
    return straights


def _ranks_and_suits(cards: Bytes) -> tuple[Bytes, Bytes]:
    suits = cards // 13
    return cards - 13 * suits + 2, suits  # NumPy's % is far slower
