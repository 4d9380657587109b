"""Sort integers one digit at a time, from the units up, and show every pass."""

import sys
from itertools import chain

from cards.console.arguments import Parser
from cards.console.lines import ask_again
from cards.console.numbers import MAX_NUMBERS, NumberReader, too_many_numbers
from cards.console.program import InputError, program, warn

DIGITS = "0123456789"
MAX_PRINTED_DIGITS = 500_000_000


def sort_by_digit(array: list[int], size: int) -> None:
    """Sort the first `size` numbers in place, printing them after each pass."""
    numbers = padded(array, size)
    print(" ".join(["START:", *numbers]))
    for place in range(1, width(array[:size]) + 1):
        # The digits of a negative number count against it, so its buckets run from 9 to 0.
        negative: dict[str, list[str]] = {digit: [] for digit in reversed(DIGITS)}
        positive: dict[str, list[str]] = {digit: [] for digit in DIGITS}
        for number in numbers:
            buckets = negative if number[0] == "-" else positive
            buckets[number[-place]].append(number)
        numbers = list(chain(*negative.values(), *positive.values()))
        print(f"{ordinal(place)} PASS:", " ".join(numbers))
    array[:size] = map(int, numbers)


def display_array(array: list[int], size: int) -> None:
    """Print the first `size` numbers on one line."""
    print(" ".join(padded(array, size)))


def padded(array: list[int], size: int) -> list[str]:
    """Write the first `size` numbers with as many digits as the longest."""
    if not 0 <= size <= len(array):
        raise ValueError(f"size {size} does not fit an array of {len(array)}")
    digits = width(array[:size])
    return [str(number).zfill(digits + (number < 0)) for number in array[:size]]


def width(numbers: list[int]) -> int:
    return len(str(max(map(abs, numbers)))) if numbers else 0


def ordinal(number: int) -> str:
    teen = 11 <= number % 100 <= 13
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def read_array() -> list[int]:
    """Read standard input to its end."""
    if sys.stdin and sys.stdin.isatty():
        warn("Type integers, then Ctrl-D on a line of its own (on Windows, Ctrl-Z and Enter).")
    array: list[int] = []
    reader = NumberReader()
    for line in reader.lines():
        try:
            array += reader.parse(line)
        except InputError as error:
            ask_again(error)
        if len(array) > MAX_NUMBERS:
            raise too_many_numbers()
    return array


def check(array: list[int]) -> list[int]:
    if not array:
        raise InputError("there are no numbers to sort")
    if len(array) * width(array) ** 2 > MAX_PRINTED_DIGITS:
        raise InputError(f"the passes would print over the limit of {MAX_PRINTED_DIGITS:,} digits")
    return array


def users_numbers() -> list[int] | None:
    parser = Parser(__doc__, example="%(prog)s 133 507 3 105")
    parser.add("numbers", metavar="NUMBER", nargs="*", help="integers, or - for standard input")
    entries = parser.parse_args().numbers
    if entries == ["-"]:
        return check(read_array())
    try:
        return check(NumberReader().parse(" ".join(entries))) if entries else None
    except InputError as error:
        parser.error(str(error))


@program
def main() -> None:
    array = users_numbers() or [1234, 3, 9876, 3321, 6719]
    size = len(array)
    sort_by_digit(array, size)
    print("SORTED: ", end="")
    display_array(array, size)


if __name__ == "__main__":
    main()
