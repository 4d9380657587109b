"""Shuffle well or badly, deal round a table, and count the hands that hold a straight."""

from argparse import Namespace
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from random import Random

from cards import Deck, Hand, extras, odds, simulation
from cards.console import text
from cards.console.arguments import Parser, argument, chart_path, whole_number
from cards.console.numbers import decimals
from cards.console.program import program
from cards.console.progress import Watch
from cards.errors import quoted
from cards.estimate import Estimate

WORTH_NUMPY = 1000  # fewer runs than this are dealt before NumPy could load

Results = list[tuple[float, Estimate]]


def deal_tables(
    runs: int, seed: int, *, players: int, dealt: int, goodness: float, length: int, same_suit: bool
) -> list[int]:
    """Do the assignment's four steps. Return how many runs gave 0, 1, 2, ... straights."""
    seeds = Random(seed)
    counts = [0] * (players + 1)
    for _ in range(runs):
        deck = Deck(seed=seeds.getrandbits(64))
        deck.shuffle(goodness)
        hands = [Hand() for _ in range(players)]
        for turn in range(dealt):
            hands[turn % players].add_card(deck.deal_one())
        counts[sum(hand.has_straight(length, same_suit) for hand in hands)] += 1
    return counts


def simulate(args: Namespace, goodness: float) -> Iterator[simulation.Tally]:
    """Run the loop above or, when it pays, the same experiment in NumPy."""
    table = {name: vars(args)[name] for name in ("players", "dealt", "length", "same_suit")}
    if args.runs < WORTH_NUMPY or not extras.installed("NumPy"):
        plain = partial(deal_tables, goodness=goodness, **table)
        return simulation.run(plain, args.runs, args.seed, block=500)
    from cards import engine

    fast = partial(engine.deal_tables, goodness=goodness, **table)
    return simulation.run(fast, args.runs, args.seed, block=engine.DECKS_PER_BLOCK, threaded=True)


def exact_chance(args: Namespace) -> Fraction:
    """Average over the players, whose hands may differ in size by a card."""
    sizes = (len(range(seat, args.dealt, args.players)) for seat in range(args.players))
    chances = (odds.straight_chance(size, args.length, args.same_suit) for size in sizes)
    return Fraction(sum(chances), args.players)


def print_report(results: Results, straight: str, exact: Fraction, note: str, table: bool) -> None:
    if not table:
        [(_, found)] = results
        print(f"Hands dealt: {found.trials:,}{note}")
        print(f"Hands with {straight}: {found.hits:,}")
        print(f"Chance: {text.percent(found.rate)} (95% interval: {text.interval(found)})")
    else:
        rows = (
            [f"{g:.15g}", f"{e.trials:,}", f"{e.hits:,}", text.percent(e.rate), text.interval(e)]
            for g, e in results
        )
        print(f"Hands with {straight}{note}\n")
        print(text.table(["Goodness", "Hands", "Straights", "Chance", "95% interval"], rows) + "\n")
    print(f"Exact chance for a perfect shuffle: {text.percent(exact)}")


def print_json(results: Results, exact: Fraction, seed: int, interrupted: bool) -> None:
    rows = [
        {"goodness": g, "hands": e.trials, "straights": e.hits, **text.estimate_fields(e)}
        for g, e in results
    ]
    text.print_json({"seed": seed, "exact": exact, "results": rows}, interrupted)


@argument
def goodness_values(entry: str) -> list[float]:
    values = decimals(entry)
    if not all(0 <= value <= 1 for value in values):
        raise ValueError(f"{quoted(entry)} is not from 0 to 1")
    return values


def hand_size(entry: str) -> int | None:
    return None if entry.lower() == "all" else whole_number(1, 52)(entry)


def parse_arguments() -> Namespace:
    parser = Parser(__doc__, example="%(prog)s 100 5 0 0.3 0.5 0.9 1 --seed 1")
    add = parser.add
    add("runs", metavar="RUNS", type=whole_number(1, simulation.MAX_TRIALS), help="decks to deal")
    add("players", metavar="PLAYERS", type=whole_number(1, 52), help="hands from each deck")
    add("goodness", metavar="GOODNESS", nargs="+", type=goodness_values, help="0 (perfect) to 1")
    add("--cards", metavar="N|all", type=hand_size, default=5, help="cards each (default: 5)")
    add(
        "--length",
        metavar="N",
        type=whole_number(1, 13),
        default=3,
        help="a straight's length (default: 3)",
    )
    add("--same-suit", action="store_true", help="count only straights within one suit")
    parser.add_seed()
    add("--json", action="store_true", help="print JSON")
    add("--plot", metavar="FILE", type=chart_path, help="chart the chance against goodness")
    args = parser.parse_intermixed_args()
    args.goodness = [value for values in args.goodness for value in values]
    args.dealt = args.players * args.cards if args.cards else 52
    if args.dealt > 52:
        parser.error(
            f"{args.players} players with {args.cards} cards each "
            f"need {args.dealt} cards, and a deck has 52"
        )
    return args


@program
def main() -> None:
    args = parse_arguments()
    results: Results = []
    with Watch(args.runs * len(args.goodness)) as watch:
        for row, goodness in enumerate(args.goodness):
            for tally in simulate(args, goodness):
                results[row:] = [(goodness, Estimate.of_decks(tally.counts))]  # keep the latest
                watch.advance_to(row * args.runs + tally.trials)

    exact = exact_chance(args)
    straight = f"a straight of {args.length}{' in one suit' * args.same_suit}"
    if args.json:
        print_json(results, exact, args.seed, watch.interrupted)
    else:
        print_report(results, straight, exact, watch.note, table=len(args.goodness) > 1)
    if args.plot:
        from cards.console.charts import plot_goodness

        title = f"Hands with {straight}{watch.note}\n{args.players} players, {args.runs:,} runs"
        plot_goodness(args.plot, title, results, float(exact))
    watch.finish()


if __name__ == "__main__":
    main()
