import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import Card, Category, Hand, Rank, Suit, UnknownCardError
from tests.support import CARDS, some_cards


@pytest.mark.parametrize(
    ("index", "name"),
    [(0, "2 of Hearts"), (13, "2 of Diamonds"), (26, "2 of Clubs"), (41, "4 of Spades")],
)
def test_the_assignments_encoding(index, name):
    assert str(Card.from_index(index)) == name
    assert Card.parse(name).index == index


@pytest.mark.parametrize(
    "text",
    ["Th", "tH", "10h", "10 H", "10♥", "10♥\ufe0f", "T♡", "ten of hearts", " TEN of Heart\r\n"],
)
def test_ways_to_write_a_card(text):
    assert Card.parse(text) == Card(Rank.TEN, Suit.HEARTS)


@pytest.mark.parametrize("card", CARDS, ids=str)
def test_every_card_reads_back(card):
    spelled = f"{card.rank.name} of {card.suit}"
    assert Card.parse(str(card)) == Card.parse(card.code) == Card.parse(spelled) == card
    assert eval(repr(card)) == pickle.loads(pickle.dumps(card)) == copy.deepcopy(card) == card


@pytest.mark.parametrize("text", ["", "1h", "11h", "110h", "Tx", "10", "kings", "Th Jh", None])
def test_text_that_is_no_card_is_quoted(text):
    with pytest.raises(UnknownCardError, match=repr(text)):
        Card.parse(text)


@pytest.mark.parametrize(("rank", "suit"), [(1, Suit.CLUBS), (15, Suit.CLUBS), (4, 0), ([], "x")])
def test_cards_that_do_not_exist(rank, suit):
    with pytest.raises(UnknownCardError, match="no card has rank"):
        Card(rank, suit)


@pytest.mark.parametrize("index", [-1, 52, 1.5, "3"])
def test_indexes_that_do_not_exist(index):
    with pytest.raises(UnknownCardError, match=repr(index)):
        Card.from_index(index)


def test_cards_are_immutable_hashable_and_ordered(capsys):
    king = Card(13, Suit.HEARTS)
    with pytest.raises(AttributeError):
        king.rank = Rank.ACE
    assert len({*CARDS, king}) == 52
    assert Card.parse("Qs") < king < Card.parse("Ks") <= Card.parse("Ac")
    king.print()
    assert capsys.readouterr().out == "King of Hearts\n"


@given(
    some_cards(0, 8),
    st.sampled_from(["{0.code}", "{0}", "{0.rank.code}{0.suit.symbol}", "'{0.code}'"]),
    st.sampled_from([" ", ",", ", ", ";", "\t", "\r\n", "\u00a0"]),
    st.sampled_from([str.upper, str.lower, "[{}]".format, "\ufeff{}".format]),
)
def test_lists_of_cards_in_any_style(cards, style, separator, dress):
    assert list(Hand.parse(dress(separator.join(map(style.format, cards))))) == cards


def test_padding_keeps_names():
    assert f"{Rank.KING:<5}|{Rank.KING:3d}|{CARDS[0]:>11}|{Category.PAIR:5}|" == (
        "King | 13| 2 of Clubs|pair |"
    )


def test_a_slip_is_quoted_as_a_whole_word():
    with pytest.raises(UnknownCardError, match="cannot read 'harts'"):
        Card.parse("10 of harts")


def test_cards_run_together():
    assert Hand.parse("AcAs10d4s6s") == Hand.parse("Ac As Td 4s 6s")


@given(st.text() | st.text("0123456789tjqkaAcdhse of,♥\u017f\u212a"))
def test_any_text_is_read_or_refused(text):
    try:
        hand = Hand.parse(text)
    except ValueError:
        return
    assert Hand.parse(str(hand)) == hand
