"""Play five-card draw poker at $1 a round, or ask for the exact odds and the best play.

At the discard prompt, ? gives advice, p shows the pay table and q quits.
"""

from argparse import Namespace
from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING

from cards import Card, Hand, PokerHand, extras
from cards.console import draw_reports as reports
from cards.console import text
from cards.console.arguments import Parser, argument, whole_number
from cards.console.lines import MAX_IDLE_LINES, read_lines
from cards.console.numbers import integer, words
from cards.console.program import InputError, program, warn
from cards.draw import paytable_file
from cards.draw.game import STAKE, STARTING_BANK, Game
from cards.draw.paytable import PayTable
from cards.errors import quoted

if TYPE_CHECKING:
    from cards.draw.coach import Coach
    from cards.draw.strategy import Strategy

MAX_BANK = 10**12
MAX_ROUNDS = 100_000  # so that endless input cannot play for ever

INSTRUCTIONS = """\
Enter the numbers of the cards you wish to discard.
Entering the number of a discarded card retrieves it.
Enter 0 to stop discarding."""
SELECT_ANOTHER = "Select another card or 0 to complete the discard."
PLAY_AGAIN = "Do you want to play again [y/n]?"


class Quit(Exception):
    """The player has left the table."""


def list_hand(hand: PokerHand, discards: Collection[Card] = (), final: bool = False) -> None:
    """Show a hand as the assignment does. Only the pretty view treats a final hand differently."""
    for number, card in enumerate(hand, 1):
        print(f"        {number} : {card} {' DISCARDED' if card in discards else ''}")


class Dialogue:
    """The talk between the player and a `Game`."""

    def __init__(self, game: Game, show: Callable[..., None], coach: Coach | None) -> None:
        self.game = game
        self.show = show
        self.coach = coach
        self._lines = read_lines()

    def play(self) -> None:
        print("Let's play poker.")
        try:
            for _ in range(MAX_ROUNDS):
                self.play_round()
                if self.game.broke:
                    print("You are out of money, so the game is over.")
                    return
                if not self.wants_another():
                    raise Quit
            raise InputError(f"a game is limited to {MAX_ROUNDS:,} rounds")
        except Quit:
            print(f"You leave with ${self.game.bank}.")
        finally:
            if self.coach and self.coach.rounds:
                print(f"\n{reports.summary(self.coach)}")

    def play_round(self) -> None:
        hand = self.game.deal()
        print("Your current hand is: ")
        self.show(hand)
        discards = self.choose_discards(hand)
        final = self.game.draw(discards)
        print("\nYour final hand is: ")
        self.show(final, final=True)
        print(f"You have {reports.named(final.category)}.")
        if not self.game.table.line_for(final.strength).pays:
            print(reports.why_nothing(self.game.table, final))
        print(f"You now have ${self.game.bank}.")
        if self.coach:
            print(reports.verdict(hand, self.coach.review(hand, discards, final)))

    def choose_discards(self, hand: PokerHand) -> set[Card]:
        discards: set[Card] = set()
        prompt = INSTRUCTIONS
        for _ in range(MAX_IDLE_LINES):
            answer = self.ask(prompt)
            prompt = SELECT_ANOTHER
            try:
                if answer == ["?"]:
                    print(reports.advice(strategy_for(self.game.table), hand, discards))
                elif answer == ["p"]:
                    print(reports.payoffs(self.game.table))
                    print(f"You have ${self.game.bank}, counting the ${STAKE} on this round.")
                else:
                    numbers = card_numbers(answer)
                    for number in filter(None, numbers):
                        discards ^= {hand[number - 1]}
                    if numbers[-1] == 0:
                        return discards
                    self.show(hand, discards)
            except (InputError, extras.MissingLibraryError) as error:
                warn(str(error))
        raise InputError(f"{MAX_IDLE_LINES:,} entries in a row did not finish the discard")

    def wants_another(self) -> bool:
        for _ in range(MAX_IDLE_LINES):
            match self.ask(PLAY_AGAIN):
                case ["y" | "yes"]:
                    return True
                case ["n" | "no"]:
                    return False
                case answer:
                    warn(f"Please answer y or n, not {quoted(' '.join(answer))}.")
        raise InputError(f"{MAX_IDLE_LINES:,} entries in a row were neither y nor n")

    def ask(self, prompt: str) -> list[str]:
        print(prompt, flush=True)
        answer = words(next(self._lines, "q").lower())
        if answer in (["q"], ["quit"]):
            raise Quit
        return answer


def card_numbers(answer: list[str]) -> list[int]:
    """Read a whole line before acting on it, so that a slip changes nothing."""
    try:
        numbers = list(map(integer, answer))
    except InputError:
        numbers = []
    if not numbers or 0 in numbers[:-1] or not all(0 <= number <= 5 for number in numbers):
        raise InputError(
            f"Cannot use {quoted(' '.join(answer))}. Type card numbers from 1 to 5 with spaces "
            "between, then 0; or ? for advice, p for the pay table, q to quit."
        )
    return numbers


@cache
def strategy_for(table: PayTable) -> Strategy:
    extras.require("NumPy", "Working out best play")
    from cards.draw.strategy import Strategy

    return Strategy(table)


@argument
def pay_table(name: str) -> PayTable:
    try:
        return paytable_file.load(name)
    except OSError as error:
        raise ValueError(
            f"cannot read {name}: {error.strerror}; "
            f"the built-in tables are {', '.join(paytable_file.BUILT_IN)}"
        ) from None


def parse_arguments() -> Namespace:
    parser = Parser(__doc__, example='%(prog)s --paytable bonus --advise "Th Jh Qh Kh 4h"')
    add, bank = parser.add, whole_number(STAKE, MAX_BANK)
    tables = f"{', '.join(paytable_file.BUILT_IN)} or a TOML file (default: classic)"
    parser.add_seed()
    add("--deck", metavar="CARDS", nargs="+", help="top cards for the first round")
    add("--bank", metavar="N", type=bank, default=STARTING_BANK, help="dollars (default: 20)")
    add("--paytable", metavar="NAME|FILE", type=pay_table, default="classic", help=tables)
    add("--coach", action="store_true", help="judge each hold, and sum up at the end")
    add("--pretty", action="store_true", help="draw the cards in colour")
    add("--odds", action="store_true", help="print the table's exact odds, and do not play")
    add("--advise", metavar="CARDS", nargs="+", help="rank a hand's holds")
    add("--json", action="store_true", help="print --odds or --advise as JSON")
    args = parser.parse_args()
    try:  # cards may come quoted or not
        args.deck = Hand.parse(" ".join(args.deck or []))
        args.advise = args.advise and PokerHand.parse(" ".join(args.advise))
    except ValueError as error:
        parser.error(str(error))
    if args.odds and args.advise:
        parser.error("give --odds or --advise, not both")
    if args.json and not (args.odds or args.advise):
        parser.error("--json goes with --odds or --advise")
    return args


def hand_view(pretty: bool) -> Callable[..., None]:
    if not pretty:
        return list_hand
    extras.require("Rich", "--pretty")
    from cards.console.pretty import show_hand

    return show_hand


def coach_for(table: PayTable) -> Coach:
    strategy = strategy_for(table)
    from cards.draw.coach import Coach

    return Coach(strategy)


@program
def main() -> None:
    args = parse_arguments()
    table = args.paytable
    for line in table.hidden:
        warn(
            f"{table.name}: {line.category.key}: the line with pays = {line.pays} is never "
            "reached, as the first match pays; put narrower lines first"
        )
    if args.odds and args.json:
        text.print_json(reports.odds_json(strategy_for(table)))
    elif args.odds:
        print(reports.odds(strategy_for(table)))
    elif args.advise and args.json:
        text.print_json(reports.advice_json(strategy_for(table), args.advise))
    elif args.advise:
        if args.pretty:
            hand_view(pretty=True)(args.advise)
        print(reports.advice(strategy_for(table), args.advise))
    else:
        game = Game(table, args.bank, args.seed, args.deck)
        Dialogue(game, hand_view(args.pretty), coach_for(table) if args.coach else None).play()


if __name__ == "__main__":
    main()
