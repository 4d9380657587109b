"""digit_sort.py, reverse.py and sequence.py."""

import sys
from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from digit_sort import display_array, ordinal, sort_by_digit
from reverse import reverse
from sequence import longest_run, longest_subsequence
from tests.support import typed


def test_digit_sort_of_the_assignments_array(run):
    assert run("digit_sort.py").stdout == (
        "START: 1234 0003 9876 3321 6719\n"
        "1st PASS: 3321 0003 1234 9876 6719\n"
        "2nd PASS: 0003 6719 3321 1234 9876\n"
        "3rd PASS: 0003 1234 3321 6719 9876\n"
        "4th PASS: 0003 1234 3321 6719 9876\n"
        "SORTED: 0003 1234 3321 6719 9876\n"
    )


def test_digit_sort_of_the_worked_example(run):
    assert run("digit_sort.py", "-", stdin="133 507\n003 105").stdout.splitlines()[:4] == [
        "START: 133 507 003 105",
        "1st PASS: 133 003 105 507",
        "2nd PASS: 003 105 507 133",
        "3rd PASS: 003 105 133 507",
    ]


def test_digit_sort_of_negative_numbers(run):
    assert run("digit_sort.py", 3, -1, 2).stdout.endswith("SORTED: -1 2 3\n")


@given(st.lists(st.integers() | st.integers(-20, 20)), st.data())
def test_digit_sort_agrees_with_sorted(numbers, data):
    size, array = data.draw(st.integers(0, len(numbers))), numbers.copy()
    with typed("") as output:
        sort_by_digit(array, size)
        display_array(array, size)
    assert array == sorted(numbers[:size]) + numbers[size:]
    assert list(map(int, output.getvalue().splitlines()[-1].split())) == array[:size]


def test_passes_are_numbered_in_english():
    assert " ".join(map(ordinal, [3, 11, 12, 21, 22, 113])) == "3rd 11th 12th 21st 22nd 113th"


def test_digit_sort_refusals(run):
    assert "'x' is not an integer" in run("digit_sort.py", 1, "x", status=2).stderr
    assert "no numbers" in run("digit_sort.py", "-", status=1).stderr
    assert "limit" in run("digit_sort.py", "-", stdin=f"{10**4000} " * 40, status=1).stderr
    with pytest.raises(ValueError, match="size 3"):
        sort_by_digit([1, 2], 3)


@pytest.mark.parametrize(
    ("stdin", "last_line"),
    [("5 5 6 7 8 9", "[9, 8, 7, 6, 5]"), ("2\n\n4\n-5\n\n", "[-5, 4]"), ("0\n", "[]")],
)
def test_reverse_script(run, stdin, last_line):
    lines = run("reverse.py", stdin=stdin).stdout.splitlines()
    assert (lines[0], lines[-1]) == ("Enter the size of the array:", last_line)


def test_reverse_script_survives_a_million_values(run):
    numbers = list(range(1_000_000))
    output = run("reverse.py", stdin=f"1000000\n{numbers}").stdout
    assert output.splitlines()[-1] == str(numbers[::-1])


@pytest.mark.parametrize(
    ("stdin", "message"),
    [
        ("", "ended before the size"),
        ("3 1 2", "ended after 2 of 3"),
        ("2 1 2 3", "the size is 2"),
        ("2\n1\n2\n3\n", "more follows: '3'"),
        pytest.param("1 1" + "\n" * 5000 + "2", "more follows: '2'", id="far surplus"),
        ("-1", "-1 is outside"),
        ("1000001", "1,000,000"),
    ],
)
def test_reverse_refusals(run, stdin, message):
    assert message in run("reverse.py", stdin=stdin, status=1).stderr


@given(st.lists(st.integers(), min_size=1), st.data())
def test_reverse_agrees_with_slicing(numbers, data):
    lo = data.draw(st.integers(0, len(numbers) - 1))
    hi = data.draw(st.integers(lo, len(numbers) - 1))
    array = numbers.copy()
    reverse(array, lo, hi)
    assert array == numbers[:lo] + numbers[lo : hi + 1][::-1] + numbers[hi + 1 :]


def test_reverse_calls_itself_for_each_swap(monkeypatch):
    calls = []
    monkeypatch.setattr("reverse.reverse", lambda *arguments: calls.append(arguments))
    reverse([4, 5, 6, 7, 8, 9], 0, 5)
    assert calls == [([9, 5, 6, 7, 8, 4], 1, 4)]


@pytest.mark.parametrize(("lo", "hi"), [(-1, 2), (0, 3), (0, 10**12)])
def test_reverse_refuses_bounds_outside_the_array(lo, hi):
    with pytest.raises(ValueError, match=f"{lo} to {hi}"):
        reverse([1, 2, 3], lo, hi)


def test_reverse_restores_the_recursion_limit():
    limit, array = sys.getrecursionlimit(), list(range(50_000))
    reverse(array, 0, 49_999)
    assert (array[0], array[25_000], sys.getrecursionlimit()) == (49_999, 24_999, limit)


@pytest.mark.parametrize(
    ("stdin", "longest"),
    [
        ("2 3 4 1 3 -999", "2 3 4"),
        ("   2 3 4 1 3 5 7 18 5 6 7 4 5 6 -999 \n", "1 3 5 7 18"),
        ("4, 5, 7, 3, 12, 2, 5, 6, 19, 21, 14", "2 5 6 19 21"),
        ("1 3 5 7 9 2 4 6 8 10 2 4 1 -999", "1 3 5 7 9"),
        ("1 2 -999 3 words 1,000\n4", "1 2"),
    ],
)
def test_sequence_script(run, stdin, longest):
    assert run("sequence.py", stdin=stdin).stdout == (
        "Enter numbers end with -999:\n"
        f"The longest subsequence is  {longest}.\n"
        f"The length of this subsequence is {len(longest.split())}.\n"
    )


def test_sequence_holds_25_numbers(run):
    assert "is 25." in run("sequence.py", stdin=f"{list(range(25))} -999").stdout
    refusal = run("sequence.py", stdin=str(list(range(26))), status=1).stderr
    assert "25" in refusal
    assert "--max" in refusal
    assert "is 26." in run("sequence.py", "--max", 26, stdin=str(list(range(26)))).stdout


def test_sequence_with_gaps_and_with_nothing(run):
    assert "is  2 3 4 5." in run("sequence.py", "--gaps", stdin="2 3 4 1 3 5").stdout
    assert run("sequence.py", stdin="-999").stdout.endswith("is 0.\n")


def first_longest_increasing(candidates):
    return max((list(c) for c in candidates if all(a < b for a, b in pairwise(c))), key=len)


@given(st.lists(st.integers(-5, 5), max_size=12))
def test_runs_agree_with_trying_everything(numbers):
    ends = range(len(numbers) + 1)
    stretches = (numbers[start:end] for start in ends for end in ends)
    selections = (chosen for size in ends for chosen in combinations(numbers, size))
    assert longest_run(numbers) == first_longest_increasing(stretches)
    assert longest_subsequence(numbers) == first_longest_increasing(selections)
