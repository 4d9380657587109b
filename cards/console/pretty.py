"""Draw cards as cards, with Rich."""

from collections.abc import Collection

from rich import box
from rich.columns import Columns
from rich.console import Console, Group
from rich.panel import Panel
from rich.text import Text

from cards.card import Card, Rank, Suit
from cards.poker import PokerHand

WIDTH = 7  # five cards and their gaps fit 40 columns


def show_hand(hand: PokerHand, discards: Collection[Card] = (), final: bool = False) -> None:
    """Grey out the discards or, in a final hand, pick out the cards that make it."""
    console = Console()
    making = hand.making_cards if final and not hand.is_no_pair() else ()
    slots = [
        Group(
            _face(card, card in discards, card in making, console.options.ascii_only),
            Text(str(number).center(WIDTH)),
            Text("discard" if card in discards else "  ^^^" if card in making else "", "bold"),
        )
        for number, card in enumerate(hand, 1)
    ]
    with console.capture() as drawing:  # so that a closed pipe ends as it does elsewhere
        console.print(Columns(slots))
    print(drawing.get(), end="")


def _face(card: Card, discarded: bool, making: bool, ascii_only: bool) -> Panel:
    rank = "10" if card.rank is Rank.TEN else card.rank.code
    suit = card.suit.code.upper() if ascii_only else card.suit.symbol
    # Each card brings its own paper, so black suits show on a dark terminal too.
    ink = "red3" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "grey0"
    return Panel(
        Text(f"{rank:<5}\n{suit:^5}\n{rank:>5}"),
        box.HEAVY if making else box.ROUNDED,
        style=f"{ink} on {'grey62' if discarded else 'grey100'}",
        border_style="green4" if making else "grey42",
        width=WIDTH,
        padding=0,
    )
