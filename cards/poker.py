"""Five cards, valued as in poker."""

from collections.abc import Iterable
from functools import total_ordering
from operator import attrgetter
from typing import Self

from cards import rules
from cards.card import Card, Rank, parse_cards
from cards.pile import Pile, codes, distinct
from cards.rules import HAND_SIZE, Category

_rank = attrgetter("rank")


@total_ordering
class PokerHand(Pile):
    """Exactly five cards. `<` and `==` compare as a showdown does, so suits never matter."""

    __slots__ = ("_strength",)

    def __init__(self, cards: Iterable[Card]) -> None:
        five = distinct(cards)
        if len(five) != HAND_SIZE:
            raise ValueError(f"a poker hand has five cards, not {len(five)}: {codes(five)!r}")
        self._hold(five)

    def _hold(self, five: list[Card]) -> None:
        a, b, c, d, e = self._cards = five
        ranks = [a.rank, b.rank, c.rank, d.rank, e.rank]
        ranks.sort()
        flush = rules.one_suit(a.suit, b.suit, c.suit, d.suit, e.suit)
        self._strength = rules.strength(tuple(ranks), flush)

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read five cards, such as `Th Jh Qh Kh Ah`."""
        return cls(parse_cards(text))

    @classmethod
    def best_of(cls, cards: Iterable[Card]) -> Self:
        """The strongest hand among five to seven cards."""
        pool = distinct(cards)
        if not HAND_SIZE <= len(pool) <= 7:
            raise ValueError(f"best_of takes five to seven cards, not {len(pool)}: {codes(pool)!r}")
        hand = cls.__new__(cls)  # the cards need no second check
        hand._hold(_best_five(pool))
        return hand

    @property
    def category(self) -> Category:
        return self._strength[0]

    @property
    def strength(self) -> rules.Strength:
        """The category, then the ranks in the order that breaks ties."""
        return self._strength

    @property
    def rank_counts(self) -> list[int]:
        """How many cards have each rank, at indexes 2 to 14."""
        ranks: list[int] = [card.rank for card in self]
        return [ranks.count(rank) for rank in range(Rank.ACE + 1)]

    @property
    def making_cards(self) -> tuple[Card, ...]:
        """The cards that make the hand: all but the kickers."""
        category, ranks = self._strength
        kickers = ranks[rules.MAKING_CARDS[category] :]
        return tuple(card for card in self if card.rank not in kickers)

    def is_no_pair(self) -> bool:
        return self.category is Category.NO_PAIR

    def is_pair(self) -> bool:
        return self.category is Category.PAIR

    def is_two_pairs(self) -> bool:
        return self.category is Category.TWO_PAIRS

    def is_three_of_a_kind(self) -> bool:
        return self.category is Category.THREE_OF_A_KIND

    def is_straight(self) -> bool:
        return self.category is Category.STRAIGHT

    def is_flush(self) -> bool:
        return self.category is Category.FLUSH

    def is_full_house(self) -> bool:
        return self.category is Category.FULL_HOUSE

    def is_four_of_a_kind(self) -> bool:
        return self.category is Category.FOUR_OF_A_KIND

    def is_straight_flush(self) -> bool:
        return self.category is Category.STRAIGHT_FLUSH

    def is_royal_flush(self) -> bool:
        return self.category is Category.ROYAL_FLUSH

    def __eq__(self, other: object) -> bool:
        return self._strength == other._strength if isinstance(other, PokerHand) else NotImplemented

    def __lt__(self, other: PokerHand) -> bool:
        return self._strength < other._strength if isinstance(other, PokerHand) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._strength)

    def __repr__(self) -> str:
        return f"PokerHand.parse({codes(self)!r})"


def _best_five(cards: list[Card]) -> list[Card]:
    """Go straight to the best five of up to seven cards, without trying all 21 choices."""
    cards.sort(key=_rank, reverse=True)
    suits = [card.suit for card in cards]
    suit = sorted(suits)[len(cards) // 2]  # a suit of five must cover the middle
    flush = suits.count(suit) >= HAND_SIZE
    # A flush or a straight leaves too few other cards for a full house or four of a kind.
    if flush:
        cards = [card for card in cards if card.suit is suit]

    ranks: list[int] = [card.rank for card in cards]
    if straights := rules.poker_straights(rules.rank_mask(ranks)):
        low = straights.bit_length() - 1
        wanted = reversed(range(low, low + HAND_SIZE))
        return [cards[ranks.index(rank if rank > 1 else Rank.ACE)] for rank in wanted]

    cards.sort(key=lambda card: ranks.count(card.rank), reverse=True)
    if cards[3].rank != cards[4].rank:  # the fifth card is a kicker, so only its rank counts
        cards[4] = max(cards[4:], key=_rank)
    return cards[:HAND_SIZE]
