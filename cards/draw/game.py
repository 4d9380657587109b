"""The rules of the game: a bank, a stake, a deal and a draw."""

from collections.abc import Iterable

from cards.card import Card
from cards.deck import Deck
from cards.draw.paytable import PayTable
from cards.errors import quoted
from cards.poker import PokerHand
from cards.rules import HAND_SIZE

STARTING_BANK = 20
STAKE = 1


class Game:
    """One player's game. Money moves only when a round is played out."""

    def __init__(
        self,
        table: PayTable,
        bank: int = STARTING_BANK,
        seed: int | None = None,
        first_cards: Iterable[Card] = (),
    ) -> None:
        if not (isinstance(bank, int) and bank >= 0):
            raise ValueError(f"a bank is a whole number of dollars, not {quoted(bank)}")
        self.table = table
        self.bank = bank
        self._deck = Deck(seed)
        self._deck.shuffle()
        self._deck.put_on_top(first_cards)

    @property
    def broke(self) -> bool:
        return self.bank < STAKE

    def deal(self) -> PokerHand:
        """Start a round with the first five cards of the deck."""
        if self._deck.dealt:
            raise ValueError("a round is in play: draw first")
        if self.broke:
            raise ValueError("the bank is empty")
        return PokerHand([self._deck.deal_one() for _ in range(HAND_SIZE)])

    def draw(self, discards: Iterable[Card]) -> PokerHand:
        """Replace the discards from the top slot down, settle up and reshuffle."""
        hand, discards = self._deck.dealt, list(discards)
        if not hand:
            raise ValueError("no round is in play: deal first")
        for card in discards:
            if card not in hand:
                raise ValueError(f"{quoted(card)} is not in the hand")
        final = PokerHand([self._deck.deal_one() if card in discards else card for card in hand])
        self.bank += self.table.line_for(final.strength).pays - STAKE
        self._deck.collect()
        self._deck.shuffle()
        return final
