import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import Card, DuplicateCardError, Hand, UnknownCardError
from tests.support import CARDS, obvious_straight, some_cards


def test_a_hand_keeps_its_order(capsys):
    hand = Hand.parse("Kh 2s")
    hand.add_card(Card.parse("5c"))
    hand.print()
    assert capsys.readouterr().out == "King of Hearts, 2 of Spades, 5 of Clubs\n"
    assert (len(hand), hand[1].code, Card.parse("5c") in hand) == (3, "2s", True)
    assert eval(repr(hand)) == hand
    assert (len(Hand()), len(Hand(CARDS))) == (0, 52)


def test_the_same_card_twice_is_named():
    with pytest.raises(DuplicateCardError, match="10 of Hearts"):
        Hand.parse("Th 2c 10h")
    hand = Hand.parse("Th")
    with pytest.raises(DuplicateCardError, match="10 of Hearts"):
        hand.add_card(Card.parse("Th"))
    assert hand == Hand.parse("Th")


@pytest.mark.parametrize("cards", ["Th Jh", ["Th"], [41], 5])
def test_only_cards_go_in_a_hand(cards):
    with pytest.raises(UnknownCardError):
        Hand(cards)


@given(some_cards(0, 52))
def test_sorts(cards):
    hand = Hand(cards)
    hand.sort_by_suit()
    assert list(hand) == [card for card in CARDS if card in cards]
    hand.sort_by_value()
    assert list(hand) == [card for rank in range(13) for card in CARDS[rank::13] if card in cards]


@pytest.mark.parametrize(
    ("text", "length", "same_suit", "expected"),
    [
        ("4c 5s 6d 7c Kc", 3, False, True),
        ("4c 5c 7c 8s Kc", 3, False, False),
        ("Ac 2c 3c", 3, False, False),
        ("Qc Kc Ac", 3, True, True),
        ("Kh Ah 2d 3d", 3, True, False),
        ("9c Th Jh Qh Kh 2h 3h", 5, True, False),
        ("9c Th Jh Qh Kh 2h 3h", 5, False, True),
        ("", 1, False, False),
        ("2c", 10**18, False, False),
    ],
)
def test_known_straights(text, length, same_suit, expected):
    assert Hand.parse(text).has_straight(length, same_suit) is expected


@given(some_cards(0, 52), st.integers(1, 14), st.booleans())
def test_has_straight_agrees_with_the_obvious_way(cards, length, same_suit):
    assert Hand(cards).has_straight(length, same_suit) == obvious_straight(cards, length, same_suit)


@pytest.mark.parametrize("length", [0, -1, 2.5])
def test_bad_lengths(length):
    with pytest.raises(ValueError, match=str(length)):
        Hand().has_straight(length)
