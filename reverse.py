"""Reverse an array in place, by recursion. Reads the size, then that many integers."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cards.console.arguments import Parser
from cards.console.lines import ask_again, unread_text
from cards.console.numbers import MAX_NUMBERS, NumberReader, words
from cards.console.program import InputError, program
from cards.errors import quoted


def reverse(a: list[int], lo: int, hi: int) -> None:
    """Reverse the elements from a[lo] to a[hi], with no second array."""
    if lo >= hi:
        return
    if lo < 0 or hi >= len(a):
        raise ValueError(f"{lo} to {hi} is not within an array of {len(a)}")
    if hi - lo > sys.getrecursionlimit():  # only in the first call, on a long array
        with deeper_recursion(hi - lo):
            return reverse(a, lo, hi)
    a[lo], a[hi] = a[hi], a[lo]
    reverse(a, lo + 1, hi - 1)


@contextmanager
def deeper_recursion(calls: int) -> Iterator[None]:
    """Lift Python's limit of 1,000 nested calls. They use the heap, so this is safe."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + calls)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


def read_array() -> list[int]:
    """Ask for the size and then the values, which may come on one line or many."""
    print("Enter the size of the array:")
    entered: list[int] = []  # the size, then the values
    reader = NumberReader()
    for line in reader.lines():
        try:
            numbers = reader.parse(line)
            size = (entered or numbers)[0]
            check(size, given=len(entered) + len(numbers) - 1)
        except InputError as error:
            ask_again(error)
            continue
        if size and not entered:
            print(f"Enter {size} integer{'s' * (size > 1)}:", flush=True)
        entered += numbers
        if len(entered) > size:
            if extra := words(unread_text()):
                raise InputError(f"the size is {size}, but more follows: {quoted(extra[0])}")
            return entered[1:]
    if not entered:
        raise InputError("the input ended before the size of the array")
    raise InputError(f"the input ended after {len(entered) - 1} of {entered[0]} values")


def check(size: int, given: int) -> None:
    if not 0 <= size <= MAX_NUMBERS:
        raise InputError(f"the size {quoted(size)} is outside the limits of 0 to {MAX_NUMBERS:,}")
    if given > size:
        raise InputError(f"the size is {size}, but that makes {given} values")


@program
def main() -> None:
    Parser(__doc__, example='echo "5  5 6 7 8 9" | %(prog)s').parse_args()
    a = read_array()
    reverse(a, 0, len(a) - 1)
    print(a)


if __name__ == "__main__":
    main()
