"""A card: its rank, its suit and the ways to write it."""

import re
from enum import IntEnum, StrEnum
from functools import total_ordering

from cards.errors import UnknownCardError, quoted


class NamedInt(IntEnum):
    """An integer that keeps its name when a format pads it, unless that asks for digits."""

    def __format__(self, spec: str) -> str:
        return format(int(self) if spec.endswith("d") else str(self), spec)


class Rank(NamedInt):
    """A card's value, with the ace high."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @classmethod
    def parse(cls, text: str) -> Rank:
        """Read `T`, `10` or `ten`, in any letter case."""
        try:
            return _RANKS[text.lower()]
        except KeyError, AttributeError:
            raise UnknownCardError(f"{quoted(text)} is not a rank") from None

    @property
    def code(self) -> str:
        return "23456789TJQKA"[self - Rank.TWO]

    def __str__(self) -> str:
        return self.name.title() if self > Rank.TEN else str(self.value)


class Suit(StrEnum):
    """The suits in the order of a new deck, which is also alphabetical."""

    CLUBS = "Clubs"
    DIAMONDS = "Diamonds"
    HEARTS = "Hearts"
    SPADES = "Spades"

    @property
    def code(self) -> str:
        return self.value[0].lower()

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["cdhs".index(self.code)]


@total_ordering
class Card:
    """One of the 52 cards. Cards compare by rank, then by suit."""

    __slots__ = ("code", "index", "rank", "suit")
    __match_args__ = ("rank", "suit")

    rank: Rank
    suit: Suit
    index: int  # 0 to 51, as the full-house assignment numbers the cards
    code: str  # two characters, such as "Th"

    def __new__(cls, rank: Rank | int, suit: Suit) -> Card:
        # Each card exists once, so hashing and equality cost no Python call.
        try:
            return _BY_RANK_AND_SUIT[rank, suit]
        except KeyError, TypeError:
            raise UnknownCardError(
                f"no card has rank {quoted(rank)} and suit {quoted(suit)}; "
                "give a rank from 2 to 14 and a Suit"
            ) from None

    @classmethod
    def from_index(cls, index: int) -> Card:
        """Decode 0 to 51: hearts, diamonds, clubs, spades, each from 2 to ace."""
        try:
            return _BY_INDEX[index]
        except KeyError, TypeError:
            raise UnknownCardError(f"{quoted(index)} is not an index from 0 to 51") from None

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `Th`, `10h`, `10♥` or `ten of hearts`, in any letter case."""
        cards = parse_cards(text)
        if len(cards) != 1:
            raise UnknownCardError(f"{quoted(text)} is not one card")
        return cards[0]

    def print(self) -> None:
        print(self)

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"Card.parse({self.code!r})"

    def __lt__(self, other: Card) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return (self.rank, self.suit) < (other.rank, other.suit)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("a card cannot be changed")

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.rank, self.suit)


def _make_card(index: int) -> Card:
    suit = (Suit.HEARTS, Suit.DIAMONDS, Suit.CLUBS, Suit.SPADES)[index // 13]
    rank = Rank(index % 13 + 2)
    card = object.__new__(Card)
    fields = {"rank": rank, "suit": suit, "index": index, "code": rank.code + suit.code}
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


_BY_INDEX = {index: _make_card(index) for index in range(52)}
_BY_CODE = {card.code: card for card in _BY_INDEX.values()}
_BY_RANK_AND_SUIT: dict[tuple[int, Suit], Card] = {
    (card.rank, card.suit): card for card in _BY_INDEX.values()
}

_RANKS = {name.lower(): rank for rank in Rank for name in (rank.code, str(rank), rank.name)}
_SUITS = {
    name.lower(): suit
    for suit, outline in zip(Suit, "♧♢♡♤", strict=True)
    for name in (suit, suit.removesuffix("s"), suit.code, suit.symbol, outline)
}
# Besides punctuation, pasted text brings byte-order marks and emoji selectors.
_GAP = r"""\s,;'"()\[\]{}\ufeff\ufe0e\ufe0f"""
# Whole words come first, or "Ace" would start with the card "Ac".
_WORDS = "|".join(rank.name for rank in Rank)
_RANK = rf"(?ai:(?:{_WORDS})(?![a-z])|10|[2-9TJQKA])"
_CARD = rf"({_RANK})\s*+(?:(?i:of)\s++)?((?ai:{'|'.join(_SUITS)}))"


def parse_cards(text: str) -> list[Card]:
    """Read any number of cards, apart or run together."""
    if not isinstance(text, str):
        raise UnknownCardError(f"{quoted(text)} is not text")
    try:
        return [_BY_CODE[code] for code in text.split()]  # the usual form, at speed
    except KeyError:
        pass
    cards = []
    for match in re.finditer(rf"{_CARD}|[^{_GAP}]+", text):
        rank, suit = match.groups()
        if rank is None:
            word = text[: match.end()].split()[-1]
            raise UnknownCardError(
                f"cannot read {quoted(word)} in {quoted(text)} as a card; "
                "write cards like Th, 10h or ten of hearts"
            )
        cards.append(Card(_RANKS[rank.lower()], _SUITS[suit.lower()]))
    return cards
