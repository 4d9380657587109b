"""Shuffle and deal a million poker hands, and report how many are full houses."""

from collections.abc import Callable, Iterator
from functools import cache
from math import floor
from random import Random

from cards import Category, extras, odds, rules, simulation
from cards.console import text
from cards.console.arguments import Parser, chart_path, whole_number
from cards.console.program import program
from cards.console.progress import Watch
from cards.estimate import Estimate
from cards.simulation import Tally

WORTH_NUMPY = 40_000  # fewer hands than this are dealt before NumPy could load


def shuffle(deck: list[int], random: Callable[[], float]) -> None:
    """Fisher-Yates, stopped once the five cards to be dealt are fixed."""
    for top in 0, 1, 2, 3, 4:
        other = top + floor(random() * (52 - top))
        deck[top], deck[other] = deck[other], deck[top]


def deal_hands(hands: int, seed: int) -> list[int]:
    """Shuffle and deal, again and again. Return the number of hands in each category."""
    random = Random(seed).random
    deck = list(range(52))
    counts = [0] * len(Category)
    for _ in range(hands):
        shuffle(deck, random)
        ranks = [0] * 15
        suits = set()
        for card in deck[:5]:
            ranks[card % 13 + 2] += 1
            suits.add(card // 13)
        counts[category(tuple(ranks), len(suits) == 1)] += 1
    return counts


@cache
def category(ranks: tuple[int, ...], flush: bool) -> Category:
    """Name a hand from its ranks array, where a 3 and a 2 mean a full house.

    The test itself is in `rules.categories`, which the game and the engine share.
    """
    five = tuple(rank for rank, count in enumerate(ranks) for _ in range(count))
    return rules.strength(five, flush)[0]


def simulate(hands: int, seed: int) -> Iterator[Tally]:
    """Run the loop above or, when it pays, the same experiment in NumPy."""
    if hands < WORTH_NUMPY or not extras.installed("NumPy"):
        return simulation.run(deal_hands, hands, seed, block=20_000)
    from cards import engine

    return simulation.run(
        engine.deal_hands, hands, seed, block=engine.HANDS_PER_BLOCK, threaded=True
    )


def estimate(tally: Tally, kind: Category = Category.FULL_HOUSE) -> Estimate:
    return Estimate.of_hands(tally.counts[kind], tally.trials)


def print_report(tally: Tally, every_category: bool, note: str) -> None:
    houses, exact = estimate(tally), odds.category_chance(Category.FULL_HOUSE)
    count = f"{houses.hits:,} of {tally.trials:,} hand{'s' * (tally.trials > 1)}"
    print(f"Full houses: {text.percent(houses.rate)} ({count}){note}")
    print(f"95% interval: {text.interval(houses)}; exact value: {text.percent(exact)}")
    if every_category:
        rows = []
        for kind in Category:
            found, exact = estimate(tally, kind), odds.category_chance(kind)
            figures = text.percent(found.rate), text.interval(found), text.percent(exact)
            rows.append([str(kind), f"{found.hits:,}", *figures])
        print("\n" + text.table(["Category", "Hands", "Share", "95% interval", "Exact"], rows))


def print_json(tally: Tally, every_category: bool, seed: int, interrupted: bool) -> None:
    categories = {
        kind.key: {
            "count": tally.counts[kind],
            **text.estimate_fields(estimate(tally, kind)),
            "exact": odds.category_chance(kind),
        }
        for kind in (Category if every_category else [Category.FULL_HOUSE])
    }
    text.print_json({"hands": tally.trials, "seed": seed, "categories": categories}, interrupted)


@program
def main() -> None:
    parser = Parser(__doc__, example="%(prog)s 10000000 --all --seed 1")
    count = whole_number(1, simulation.MAX_TRIALS)
    parser.add("hands", metavar="HANDS", nargs="?", type=count, default=10**6, help="how many")
    parser.add_seed()
    parser.add("--all", action="store_true", help="tabulate all ten categories")
    parser.add("--json", action="store_true", help="print JSON")
    parser.add("--plot", metavar="FILE", type=chart_path, help="chart the estimate as it settles")
    args = parser.parse_args()

    history: list[Tally] = []
    with Watch(args.hands) as watch:
        for tally in simulate(args.hands, args.seed):
            # Keep the latest tally, and only enough earlier ones for a chart.
            if len(history) > 1 and history[-1].trials < 1.05 * history[-2].trials:
                history[-1] = tally
            else:
                history.append(tally)
            watch.advance_to(tally.trials)

    if args.json:
        print_json(history[-1], args.all, args.seed, watch.interrupted)
    else:
        print_report(history[-1], args.all, watch.note)
    if args.plot:
        from cards.console.charts import plot_convergence

        exact = float(odds.category_chance(Category.FULL_HOUSE))
        plot_convergence(args.plot, f"Full houses{watch.note}", list(map(estimate, history)), exact)
    watch.finish()


if __name__ == "__main__":
    main()
