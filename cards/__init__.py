"""Playing cards, decks, hands and poker hands, on the standard library alone."""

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
