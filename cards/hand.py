"""A hand of any size."""

from collections.abc import Iterable
from typing import Self

from cards import rules
from cards.card import Card, Rank, parse_cards
from cards.errors import quoted
from cards.pile import Pile, codes, distinct


class Hand(Pile):
    """From 0 to 52 different cards. Hands are equal if they hold them in the same order."""

    __slots__ = ()

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards = distinct(cards)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read cards such as `4c 5s 10d` or `4 of Clubs, King of Hearts`."""
        return cls(parse_cards(text))

    def add_card(self, card: Card) -> None:
        self._cards = distinct([*self._cards, card])

    def sort_by_suit(self) -> None:
        """Sort by suit, then by value."""
        self._cards.sort(key=lambda card: (card.suit, card.rank))

    def sort_by_value(self) -> None:
        """Sort by value, then by suit."""
        self._cards.sort()

    def has_straight(self, length: int, same_suit: bool = False) -> bool:
        """Whether `length` of the cards have consecutive values. The ace is high only."""
        if not (isinstance(length, int) and length >= 1):
            raise ValueError(f"a straight's length is 1 or more, not {quoted(length)}")
        cards = [(card.rank, card.index // 13) for card in self._cards]  # rank, suit number
        return length <= len(Rank) and rules.has_straight(cards, length, same_suit)

    def __eq__(self, other: object) -> bool:
        return self._cards == other._cards if isinstance(other, Hand) else NotImplemented

    def __repr__(self) -> str:
        return f"Hand.parse({codes(self)!r})"
