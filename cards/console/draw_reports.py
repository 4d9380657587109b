"""Put pay tables, advice, coaching and odds into words."""

from collections.abc import Collection
from fractions import Fraction
from typing import TYPE_CHECKING

from cards.card import Card
from cards.console.text import percent, table
from cards.draw.paytable import PayTable
from cards.pile import codes
from cards.poker import PokerHand
from cards.rules import Category

if TYPE_CHECKING:  # these need NumPy, and the plain game does not
    from cards.draw.coach import Coach, Verdict
    from cards.draw.strategy import Hold, Strategy

HOLD_LABELS = "ABC"  # advice shows this many


def named(category: Category) -> str:
    """A category as it reads after "You have"."""
    counted = str(category).startswith(("no ", "two ", "three ", "four "))
    return str(category) if counted else f"a {category}"


def payoffs(pay_table: PayTable) -> str:
    rows = ([pay_table.label(line), f"${line.pays}"] for line in pay_table.lines if line.pays)
    return f"Pay table: {pay_table.name}\n{table(['Hand', 'Pays'], rows)}"


def why_nothing(pay_table: PayTable, hand: PokerHand) -> str:
    """Explain a hand that pays nothing."""
    matched = pay_table.line_for(hand.strength)
    if matched.condition:
        return f"That pays nothing: this table lists {pay_table.label(matched)} at $0."
    lines = [line for line in pay_table.lines if line.category is hand.category]
    paying = " or ".join(line.condition for line in lines if line.pays)
    if not paying:
        return f"That pays nothing: this table has no payoff for {named(hand.category)}."
    return (
        f"That pays nothing: this table pays for {named(hand.category)} only with {paying}, "
        f"and yours is made by {codes(hand.making_cards)}."
    )


def advice(strategy: Strategy, hand: PokerHand, discards: Collection[Card] = ()) -> str:
    """The best few holds, and their chances of each result."""
    best = strategy.holds(hand)[: len(HOLD_LABELS)]
    ranking = [
        f"  {letter}: {_play(hand, hold)}; worth ${hold.value:.4f} ({hold.value})"
        for letter, hold in zip(HOLD_LABELS, best, strict=True)
    ]
    chances = [hold.outcomes.chances for hold in best]
    rows = (
        [strategy.table.label(line), f"${line.pays}"]
        + [percent(chance[line]) if chance[line] else "-" for chance in chances]
        for line in strategy.table.lines
        if any(chance[line] for chance in chances)
    )
    title = f"Best holds for {codes(hand)} under {strategy.table.name}, by average payoff:"
    # Typing a number toggles its card, so allow for those that are discarded already.
    toggles = [n for n, card in enumerate(hand, 1) if (card in discards) == (card in best[0].keep)]
    entry = f"To play A, type: {' '.join(map(str, [*toggles, 0]))}"
    return "\n".join(
        [title, *ranking, "", table(["Result", "Pays", *HOLD_LABELS], rows), "", entry]
    )


def advice_json(strategy: Strategy, hand: PokerHand) -> dict[str, object]:
    return {
        "holds": [
            {"keep": codes(hold.keep).split(), "value": hold.value, "fraction": str(hold.value)}
            for hold in strategy.holds(hand)
        ]
    }


def _play(hand: PokerHand, hold: Hold) -> str:
    """Describe a hold, with the card numbers to type."""
    numbers = " ".join(str(n) for n, card in enumerate(hand, 1) if card not in hold.keep)
    return f"keep {codes(hold.keep) or 'nothing'}, discard {numbers or 'nothing'}"


def verdict(hand: PokerHand, judged: Verdict) -> str:
    if not judged.cost:
        return f"Coach: that was a best hold, worth ${judged.best.value:.4f}."
    return (
        f"Coach: better was to {_play(hand, judged.best)}, worth ${judged.best.value:.4f}.\n"
        f"Yours was worth ${judged.chosen.value:.4f}, so the mistake cost {_cost(judged.cost)}."
    )


def _cost(dollars: Fraction) -> str:
    return f"${dollars:.4f}" if dollars >= 0.0001 else "under $0.0001"


def summary(coach: Coach) -> str:
    amounts = {
        "Best play of these deals, on average": coach.expected,
        "Mistakes": -coach.mistakes,
        "Luck of the draw": coach.luck,
    }
    amounts["Your result"] = sum(amounts.values(), Fraction())
    rounds = f"{coach.rounds} round{'s' * (coach.rounds != 1)}"
    share = coach.best_rounds / coach.rounds
    return "\n".join(
        [f"Coach: you played {coach.best_rounds} of {rounds} best ({share:.0%})."]
        + [f"  {name:<37}{_signed(dollars):>10}" for name, dollars in amounts.items()]
    )


def _signed(dollars: Fraction) -> str:
    return f"{'-' if dollars < 0 else '+' if dollars else ''}${abs(dollars):.2f}"


def odds(strategy: Strategy) -> str:
    dealt, best = strategy.before_draw().chances, strategy.best_play()
    rows = (
        [strategy.table.label(line), f"${line.pays}", percent(dealt[line]), percent(chance)]
        for line, chance in best.chances.items()
    )
    edge = best.value - 1
    ahead = f"The {'player' if edge > 0 else 'machine'} is ahead by {percent(abs(edge))} of stakes."
    return (
        f"Pay table: {strategy.table.name}\n\n"
        f"{table(['Hand', 'Pays', 'Before the draw', 'With best play'], rows)}\n\n"
        f"Return with best play: {best.value:.6%} ({best.value})\n"
        f"Variance: {best.variance:.6f}\n"
        f"{ahead if edge else 'Neither side is ahead.'}"
    )


def odds_json(strategy: Strategy) -> dict[str, object]:
    dealt, best = strategy.before_draw().chances, strategy.best_play()
    return {
        "return": best.value,
        "fraction": str(best.value),
        "variance": best.variance,
        "lines": [
            {
                "category": line.category.key,
                "condition": line.condition,
                "pays": line.pays,
                "before_draw": dealt[line],
                "best_play": chance,
            }
            for line, chance in best.chances.items()
        ],
    }
