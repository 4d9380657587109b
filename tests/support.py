"""Helpers, and slow but obvious rules to check the package against."""

import subprocess
import sys
from collections import Counter
from contextlib import contextmanager
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from hypothesis import strategies as st

from cards import Category, Deck

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"
SCRIPTS = "poker_hand", "digit_sort", "reverse", "sequence", "draw_poker", "card_dealer"
CARDS = list(Deck())
# Published counts of five-card hands, weakest category first.
CATEGORY_COUNTS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4]


def some_cards(fewest, most, among=CARDS):
    return st.lists(st.sampled_from(among), min_size=fewest, max_size=most, unique=True)


def python(*arguments, stdin=b"", **options):
    """Run Python in the checkout, with bytes in and out."""
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": ROOT} | options
    return subprocess.run([sys.executable, *arguments], input=stdin, **options)


@contextmanager
def typed(text):
    """Supply standard input in this process, and collect standard output."""
    with (
        patch("sys.stdin", StringIO(text)),
        patch("sys.stderr", StringIO()),
        patch("sys.stdout", StringIO()) as output,
    ):
        yield output


def obvious_category(cards):
    ranks = sorted(card.rank for card in cards)
    shape = sorted(Counter(ranks).values())
    flush = len({card.suit for card in cards}) == 1
    straight = len(shape) == 5 and (ranks[4] - ranks[0] == 4 or ranks == [2, 3, 4, 5, 14])
    if straight and flush:
        return Category.ROYAL_FLUSH if ranks[0] == 10 else Category.STRAIGHT_FLUSH
    if straight or flush:
        return Category.FLUSH if flush else Category.STRAIGHT
    return {
        (1, 4): Category.FOUR_OF_A_KIND,
        (2, 3): Category.FULL_HOUSE,
        (1, 1, 3): Category.THREE_OF_A_KIND,
        (1, 2, 2): Category.TWO_PAIRS,
        (1, 1, 1, 2): Category.PAIR,
    }.get(tuple(shape), Category.NO_PAIR)


def obvious_straight(cards, length, same_suit):
    held = {(card.rank, card.suit if same_suit else None) for card in cards}
    return any(all((rank + n, suit) in held for n in range(length)) for rank, suit in held)


def chi_square_is_plausible(observed, expected):
    """Within five standard deviations of what chance gives."""
    statistic = sum((o - e) ** 2 / e for o, e in zip(observed, expected, strict=True))
    freedom = len(expected) - 1
    return statistic < freedom + 5 * (2 * freedom) ** 0.5
