"""`Deck.shuffle` for many new decks at once.

An array has a row for each place in the deck and a column for each deck. A card
is one byte: its place before the shuffle. Moving single bytes about is what NumPy
does worst, so comparisons of whole rows do the work wherever they can.
"""

import numpy as np
from numpy.random import Generator

from cards.engine.arrays import Bytes, Flags, draw_at_least, draw_below, pick

PLACES = np.arange(52, dtype=np.uint8)[:, np.newaxis]
FEW_LIFTED = 0.63  # above this goodness, it is quicker to visit only the lifted cards


def shuffle(random: Generator, decks: int, top: int, goodness: float) -> Bytes:
    """Shuffle each deck, stopping once its `top` cards are settled, and return those."""
    if goodness == 0:  # every card is lifted, so the pile is the deck
        return _strike_out(draw_below(random, 52 - PLACES[:top], decks))
    lifted = draw_at_least(random, goodness, (52, decks))
    before = np.zeros((53, decks), np.uint8)  # how many were lifted before each place
    for place in range(52):
        np.add(before[place], lifted[place].view(np.uint8), out=before[place + 1])
    fill = _fill_few_gaps if goodness > FEW_LIFTED else _fill_many_gaps
    return fill(random, lifted, before, top)


def _fill_many_gaps(random: Generator, lifted: Flags, before: Bytes, top: int) -> Bytes:
    """Draw for every place, and ignore the draws for cards that stay."""
    # Lifted card number k lies just past all the places with at most k lifted so far.
    so_far = before[1:]
    fewest, most = so_far.min(axis=1), so_far.max(axis=1)
    pile = np.zeros_like(so_far)
    for k in range(most[-1]):
        # The decks agree on all but a narrow band of those places.
        start, stop = most.searchsorted(k, "right"), fewest.searchsorted(k, "right")
        band = (so_far[start:stop] <= k).view(np.uint8)
        band.sum(axis=0, dtype=np.uint8, initial=start, out=pile[k])

    gap = lifted[:top].view(np.uint8)
    stays = 1 - gap  # added to the size of the pile, this keeps it from 1 to 52
    draws = draw_below(random, (before[52] - before[:top]) + stays, lifted.shape[1])
    draws |= stays * 64  # a draw past the end of the pile disturbs no other
    cards = pick(pile, _strike_out(draws))
    return PLACES[:top] + (cards - PLACES[:top]) * gap  # np.where, but far quicker


def _fill_few_gaps(random: Generator, lifted: Flags, before: Bytes, top: int) -> Bytes:
    """List the gaps, and draw for them alone."""
    decks = np.int32(lifted.shape[1])
    # Every deck draws as often as the neediest. One that runs out draws from a pile of 1, unused.
    taken = PLACES[: before[top].max()]
    left = (before[52] - taken - 1) * (before[52] > taken).view(np.uint8) + 1
    picks = _strike_out(draw_below(random, left, int(decks)))

    gaps = np.flatnonzero(lifted).astype(np.int32)
    places = gaps // decks
    columns = gaps - places * decks
    in_pile = before.take(gaps) * decks + columns
    pile = np.empty_like(lifted, np.uint8)
    pile.put(in_pile, places)

    dealt = slice(np.count_nonzero(lifted[:top]))
    picked = picks.take(in_pile[dealt]) * decks + columns[dealt]
    cards = PLACES[:top].repeat(decks, axis=1)
    cards.put(gaps[dealt], pile.take(picked))
    return cards


def _strike_out(draws: Bytes) -> Bytes:
    """Turn places in a shrinking pile into places in the whole pile, in place.

    This is `pile.pop(draw)` run backwards: putting a card back moves every later
    draw at or beyond its place along by one.
    """
    for row in reversed(range(len(draws) - 1)):
        later = draws[row + 1 :]
        later += (later >= draws[row]).view(np.uint8)
    return draws
