"""What each hand pays."""

from collections.abc import Iterable
from typing import NamedTuple

from cards.card import Rank
from cards.rules import MAKING_CARDS, Category, Strength


class Line(NamedTuple):
    """One payoff: the dollars handed back for the $1 staked.

    `ranks` and `kickers`, unless empty, narrow the line to some of its category.
    """

    category: Category
    pays: int
    ranks: tuple[Rank, ...] = ()
    kickers: tuple[Rank, ...] = ()

    @property
    def condition(self) -> str:
        """The narrowing in words, such as `A with kicker 2 3 4`."""
        ranks, kickers = (" ".join(rank.code for rank in r) for r in (self.ranks, self.kickers))
        return (f"{ranks} with kicker {kickers}" if kickers else ranks).strip()

    def covers(self, ranks: tuple[int, ...]) -> bool:
        """Whether a hand of this category, with ranks in showdown order, meets the condition."""
        if self.ranks and ranks[0] not in self.ranks:
            return False
        kickers = ranks[MAKING_CARDS[self.category] :]
        return not self.kickers or any(kicker in self.kickers for kicker in kickers)

    def hides(self, later: Line) -> bool:
        """Whether this line takes every hand that a later one of its category would."""
        conditions = (self.ranks, later.ranks), (self.kickers, later.kickers)
        return all(set(ours or Rank) >= set(theirs or Rank) for ours, theirs in conditions)


class PayTable:
    """Lines from the strongest category down. Lines that pay 0 catch every other hand."""

    def __init__(self, name: str, lines: Iterable[Line]) -> None:
        self.name = name
        self._lines: dict[Category, list[Line]] = {category: [] for category in reversed(Category)}
        self.hidden: list[Line] = []  # left out, because an earlier line always matches first
        for line in lines:
            own = self._lines[line.category]
            (self.hidden if any(earlier.hides(line) for earlier in own) else own).append(line)
        for category, own in self._lines.items():
            if all(line.condition for line in own):
                own.append(Line(category, pays=0))
        self.lines = tuple(line for own in self._lines.values() for line in own)

    def line_for(self, strength: Strength) -> Line:
        """The first line that matches a `PokerHand.strength`."""
        category, ranks = strength
        return next(line for line in self._lines[category] if line.covers(ranks))

    def label(self, line: Line) -> str:
        """Name a line apart from the others of its category."""
        narrowed = any(other.condition for other in self._lines[line.category])
        return f"{line.category} ({line.condition or 'other'})" if narrowed else str(line.category)

    def __repr__(self) -> str:
        return f"<PayTable {self.name!r}>"
