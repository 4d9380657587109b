"""What decks and hands share: different cards in a definite order."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self, overload

from cards.card import Card
from cards.errors import DuplicateCardError, UnknownCardError, quoted


def distinct(cards: Iterable[Card]) -> list[Card]:
    """List the cards, refusing a repeat or anything that is not a card."""
    if isinstance(cards, str) or not hasattr(cards, "__iter__"):
        raise UnknownCardError(f"{quoted(cards)} is not a list of cards; parse() reads text")
    seen: dict[Card, None] = {}
    for card in cards:
        if type(card) is not Card:
            raise UnknownCardError(f"{quoted(card)} is not a Card")
        if card in seen:
            raise DuplicateCardError(f"the {card} ({card.code}) appears twice")
        seen[card] = None
    return list(seen)


def codes(cards: Iterable[Card]) -> str:
    """Write cards the short way: `Th Jh Qh`."""
    return " ".join(card.code for card in cards)


class Pile:
    """Gives a private list of cards `len`, iteration, indexing, `in` and `str`."""

    __slots__ = ("_cards",)

    _cards: list[Card]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        # A copy, so that a loop may deal or sort without skipping cards.
        return iter(self._cards.copy())

    @overload
    def __getitem__(self, place: int) -> Card: ...
    @overload
    def __getitem__(self, place: slice) -> Sequence[Card]: ...
    def __getitem__(self, place: int | slice) -> Card | Sequence[Card]:
        return self._cards[place]

    def __copy__(self) -> Self:
        from copy import deepcopy

        return deepcopy(self)  # or dealing from a copy would empty the original

    def __str__(self) -> str:
        return ", ".join(map(str, self._cards))

    def print(self) -> None:
        print(self)
