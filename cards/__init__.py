"""Playing cards, decks, hands and poker hands, on the standard library alone."""

import sys

if sys.version_info < (3, 14):  # noqa: UP036 - a checkout runs under whichever Python is to hand
    sys.exit(f"These programs need Python 3.14 or later, and this is {sys.version.split()[0]}.")

from cards.card import Card, Rank, Suit
from cards.deck import Deck
from cards.errors import DuplicateCardError, EmptyDeckError, UnknownCardError
from cards.hand import Hand
from cards.poker import PokerHand
from cards.rules import Category

__all__ = [
    "Card",
    "Category",
    "Deck",
    "DuplicateCardError",
    "EmptyDeckError",
    "Hand",
    "PokerHand",
    "Rank",
    "Suit",
    "UnknownCardError",
]
