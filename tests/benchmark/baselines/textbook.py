"""The usual Python answer, with a full shuffle for every hand: textbook.py HANDS."""

import sys
from random import shuffle


def is_full_house(hand):
    ranks = [0] * 15
    for card in hand:
        ranks[card % 13 + 2] += 1
    return 3 in ranks and 2 in ranks


def main(hands):
    deck, found = list(range(52)), 0
    for _ in range(hands):
        shuffle(deck)
        found += is_full_house(deck[:5])
    print(f"{found / hands:.4%}")


main(int(sys.argv[1]))
