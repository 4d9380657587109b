"""A 52-card deck that can be shuffled well or badly."""

from collections.abc import Iterable
from random import Random

from cards.card import Card, Rank, Suit
from cards.errors import EmptyDeckError, quoted
from cards.pile import Pile, distinct

NEW_DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)


class Deck(Pile):
    """Starts in order, from the 2 of Clubs. As a collection it holds the undealt cards."""

    __slots__ = ("_dealt", "_random")

    def __init__(self, seed: int | None = None) -> None:
        try:
            self._random = Random(seed)
        except TypeError:
            raise ValueError(f"{quoted(seed)} cannot be a seed; give an integer") from None
        self._cards = list(NEW_DECK)
        self._dealt: list[Card] = []

    @property
    def undealt(self) -> tuple[Card, ...]:
        """The cards still to come, top first."""
        return tuple(self._cards)

    @property
    def dealt(self) -> tuple[Card, ...]:
        """The cards that have gone, in the order dealt."""
        return tuple(self._dealt)

    def deal_one(self) -> Card:
        """Move the top card to the dealt cards and return it."""
        if not self._cards:
            raise EmptyDeckError("the deck is empty: all 52 cards have been dealt")
        card = self._cards.pop(0)
        self._dealt.append(card)
        return card

    def shuffle(self, goodness: float = 0) -> None:
        """Shuffle the undealt cards: perfectly at goodness 0, not at all at 1.

        Each card stays where it is with probability `goodness`. The others are
        lifted out, and each gap is filled with one of them, drawn at random.
        """
        if not (isinstance(goodness, int | float) and 0 <= goodness <= 1):
            raise ValueError(f"goodness is a number from 0 to 1, not {quoted(goodness)}")
        gaps = [place for place in range(len(self)) if self._random.random() >= goodness]
        lifted = [self._cards[place] for place in gaps]
        for place in gaps:
            self._cards[place] = lifted.pop(self._random.randrange(len(lifted)))

    def collect(self) -> None:
        """Put the dealt cards back on top, as they were before the deal."""
        self._cards[:0] = self._dealt
        self._dealt.clear()

    def put_on_top(self, cards: Iterable[Card]) -> None:
        """Move these undealt cards to the top, to be dealt in the order given."""
        top = distinct(cards)
        for card in top:
            if card in self._dealt:
                raise ValueError(f"the {card} has already been dealt")
        self._cards = top + [card for card in self._cards if card not in top]

    def print(self) -> None:
        for title, cards in ("Not dealt", self._cards), ("Dealt", self._dealt):
            print(f"{title}:", ", ".join(map(str, cards)) or "none")

    def __repr__(self) -> str:
        return f"<Deck: {len(self)} undealt, {len(self._dealt)} dealt>"
