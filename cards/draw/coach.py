"""Judge a player's holds, and tell mistakes from luck."""

from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from cards.card import Card
from cards.draw.game import STAKE
from cards.draw.strategy import Hold, Strategy
from cards.poker import PokerHand


class Verdict(NamedTuple):
    chosen: Hold
    best: Hold

    @property
    def cost(self) -> Fraction:
        """The dollars that the choice gives up on average: 0 for any best hold."""
        return self.best.value - self.chosen.value


class Coach:
    """Keeps the score. The player's winnings always equal `expected - mistakes + luck`."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self.rounds = 0
        self.best_rounds = 0
        self.expected = Fraction()  # what best play of these deals wins on average
        self.mistakes = Fraction()
        self.luck = Fraction()  # what the draws paid beyond the holds' value

    def review(self, hand: PokerHand, discards: Collection[Card], final: PokerHand) -> Verdict:
        holds = self._strategy.holds(hand)
        kept = tuple(card for card in hand if card not in discards)
        verdict = Verdict(next(hold for hold in holds if hold.keep == kept), holds[0])
        self.rounds += 1
        self.best_rounds += verdict.cost == 0
        self.expected += verdict.best.value - STAKE
        self.mistakes += verdict.cost
        self.luck += self._strategy.table.line_for(final.strength).pays - verdict.chosen.value
        return verdict
