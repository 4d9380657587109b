import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.console.numbers import NumberReader, one_integer
from cards.console.program import InputError
from tests.support import typed


def read(text):
    reader = NumberReader()
    with typed(text):
        return [number for line in reader.lines() for number in reader.parse(line)]


@pytest.mark.parametrize(
    "text",
    [
        "5 -1 7",
        "5,-1,7",
        "5, -1, 7,",
        "5;-1;7",
        "[5, -1, 7]",
        "{5,-1,7}",
        '"5","-1","7"',
        "5\t-1\u00a07",
        "\ufeff5\r\n\r\n-1\r\n7\r\n",
        "+5 \u22121 007",
        "5 \u20131 7",
    ],
)
def test_forms_that_people_type(text):
    assert read(text) == [5, -1, 7]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("3,1", [3, 1]),
        ("2 [-10,20]", [2, -10, 20]),
        ("1234,0003,9", [1234, 3, 9]),
        ("[100,200,300]", [100, 200, 300]),
        ("3 10,20,30", [3, 10, 20, 30]),
    ],
)
def test_commas_that_can_only_separate(text, numbers):
    assert read(text) == numbers


@pytest.mark.parametrize(
    ("text", "culprit"),
    [
        ("500 1,000", "1,000"),
        ("-12,345,678", "12,345,678"),
        ("[1,000,000]", "1,000,000"),
        *((text, text) for text in ["1,00,000", "500,1,000", "1,000,2,000", "1,000,-999"]),
        ("1\u202f000", "1\u202f000"),
        ("1,5 2,5", "1,5"),
        ("1,5;2", "1,5"),
        ("1,5\n2,5", "2,5"),
        *((word, word) for word in ["1.5", "1e3", "nan", "1_000", "1-5", "--5", "-", "²", "1'000"]),
    ],
)
def test_what_is_unclear_is_quoted(text, culprit):
    with pytest.raises(InputError, match=re.escape(repr(culprit))):
        read(text)


def test_a_million_digits_get_a_short_refusal():
    with pytest.raises(InputError, match="limit of 4,300") as caught:
        read("9" * 10**6)
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize("text", ["1000000", "1,000,000", " +01000000 ", "1\u00a0000\u00a0000"])
def test_a_lone_number_may_have_thousands_separators(text):
    assert one_integer(text) == 10**6


@given(st.lists(st.integers()), st.sampled_from([" ", ", ", ";", "\t", "\r\n", ",\n", " , "]))
def test_any_list_reads_back(numbers, separator):
    assert read(separator.join(map(str, numbers))) == numbers


@given(st.lists(st.integers(-(10**12), 10**12)), st.sampled_from([",", ", ", " "]))
def test_thousands_separators_are_never_misread(numbers, separator):
    text = " ".join(f"{number:,}{separator}" for number in numbers)
    if any(abs(number) >= 1000 for number in numbers):
        with pytest.raises(InputError, match="one number or several"):
            read(text)
    else:
        assert read(text) == numbers


@given(st.text() | st.text("0123456789+-,.; \n[]"))
def test_any_text_is_read_in_full_or_refused(text):
    try:
        numbers = read(text)
    except InputError:
        return
    assert list(map(abs, numbers)) == list(map(int, re.findall(r"\d+", text)))
