"""Time the package's calls on random hands, beside other poker libraries."""

from random import Random
from statistics import median
from time import perf_counter

import pkrbot
import pokerkit
import treys

from cards import Deck, Hand, PokerHand, odds, rules
from cards.console.text import table
from cards.draw import paytable_file
from cards.draw.game import Game
from cards.draw.strategy import Strategy

CODES = [card.code for card in Deck()]
HANDS = 50_000


def random_hands(size, count=HANDS):
    random = Random(size)
    return [" ".join(random.sample(CODES, size)) for _ in range(count)]


def microseconds(call, inputs, repeats):
    """The median time per call. Our cache starts empty in every round."""
    rounds = []
    for _ in range(repeats):
        rules.strength.cache_clear()
        began = perf_counter()
        for item in inputs:
            call(item)
        rounds.append(perf_counter() - began)
    return median(rounds) / len(inputs) * 1e6


def peers(repeats):
    evaluator = treys.Evaluator()

    def in_treys(text):
        return [treys.Card.new(code) for code in text.split()]

    def in_pkrbot(text):
        return [pkrbot.Card(code) for code in text.split()]

    def treys_category(cards):
        return evaluator.get_rank_class(evaluator.evaluate(cards, []))

    def pkrbot_category(cards):
        return pkrbot.handtype(pkrbot.evaluate(cards))

    fives, sevens = random_hands(5), random_hands(7)
    jobs = {
        "Text to category": {
            "cards": (lambda text: PokerHand.parse(text).category, fives),
            "pokerkit": (
                lambda text: pokerkit.StandardHighHand(text).entry.label,
                [text.replace(" ", "") for text in fives],
            ),
            "treys": (lambda text: treys_category(in_treys(text)), fives),
            "pkrbot (compiled)": (lambda text: pkrbot_category(in_pkrbot(text)), fives),
        },
        "Best of seven": {
            "cards": (PokerHand.best_of, [list(Hand.parse(text)) for text in sevens]),
            "treys": (lambda cards: evaluator.evaluate(cards, []), list(map(in_treys, sevens))),
            "pkrbot (compiled)": (pkrbot.evaluate, list(map(in_pkrbot, sevens))),
        },
    }
    rows = []
    for job, entrants in jobs.items():
        times = {name: microseconds(*entrant, repeats) for name, entrant in entrants.items()}
        rows += [[job, name, f"{t:.2f}", f"{t / times['cards']:.2f}"] for name, t in times.items()]
    return table(["Job", "Library", "Microseconds", "Time against ours"], rows)


def features(repeats):
    pay_table = paytable_file.load("double-double-bonus")
    strategy, game, deck = Strategy(pay_table), Game(pay_table, 10**9, seed=1), Deck(seed=1)
    fives = list(map(PokerHand.parse, random_hands(5, 2000)))
    calls = {
        "`Strategy.holds`, with all 32 values": (
            lambda hand: [hold.value for hold in strategy.holds(hand)],
            fives,
        ),
        "`Strategy(table)`": (Strategy, [pay_table] * 3),
        "`Strategy.best_play`": (Strategy.best_play, [strategy]),
        "`Game.deal` and `Game.draw`": (lambda _: game.draw(game.deal()[:3]), fives),
        "`Deck.shuffle`": (deck.shuffle, [0] * 2000),
        "`Hand.has_straight`, 5 cards": (lambda h: h.has_straight(3), list(map(Hand, fives))),
        "`Hand.has_straight`, 52 cards": (lambda h: h.has_straight(5, True), [Hand(deck)] * 2000),
        "`Hand.parse`, five long names": (Hand.parse, list(map(str, fives))),
        "`odds.straight_chance`": (lambda cards: odds.straight_chance(cards, 4), range(53)),
    }
    rows = ([name, f"{microseconds(*call, repeats):,.1f}"] for name, call in calls.items())
    return table(["Call", "Microseconds"], rows)
