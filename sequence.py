"""Read integers up to -999, and show the longest increasing run among them."""

from bisect import bisect_left

from cards.console.arguments import Parser, whole_number
from cards.console.lines import ask_again
from cards.console.numbers import MAX_NUMBERS, NumberReader
from cards.console.program import InputError, program

SENTINEL = -999
CAPACITY = 25


def longest_run(array: list[int]) -> list[int]:
    """The longest stretch of neighbours that each beat the one before. The first of equals wins."""
    start = best_start = best_length = 0
    for end in range(len(array)):
        if end and array[end] <= array[end - 1]:
            start = end
        if end - start + 1 > best_length:
            best_start, best_length = start, end - start + 1
    return array[best_start : best_start + best_length]


def longest_subsequence(array: list[int]) -> list[int]:
    """The same, but free to skip numbers, in O(n log n). The first of equals wins."""
    # From the right, find the longest subsequence that starts at each number.
    # heads[k] is the largest number yet that starts one of length k + 1, negated for bisect.
    heads: list[int] = []
    lengths = []
    for number in reversed(array):
        k = bisect_left(heads, -number)
        heads[k : k + 1] = [-number]  # replaces, or appends at the end
        lengths.append(k + 1)
    # From the left, take each number that can still finish a longest one.
    chosen: list[int] = []
    for number, length in zip(array, reversed(lengths), strict=True):
        if length == len(heads) - len(chosen) and (not chosen or number > chosen[-1]):
            chosen.append(number)
    return chosen


def read_array(capacity: int = CAPACITY) -> list[int]:
    """Read at most `capacity` integers, up to the sentinel or the end of input."""
    array: list[int] = []
    reader = NumberReader(SENTINEL)
    for line in reader.lines():
        try:
            numbers = reader.parse(line)
            if finished := numbers[-1] == SENTINEL:
                numbers.pop()
            if len(array) + len(numbers) > capacity:
                raise InputError(
                    f"there are more than {capacity:,} numbers; end sooner with {SENTINEL}"
                    + (", or raise the limit with --max" if capacity < MAX_NUMBERS else "")
                )
        except InputError as error:
            ask_again(error)
            continue
        array += numbers
        if finished:
            break
    return array


@program
def main() -> None:
    parser = Parser(__doc__, example='echo "2 3 4 1 3 -999" | %(prog)s')
    limit = whole_number(1, MAX_NUMBERS)
    parser.add(
        "--max", metavar="N", type=limit, default=CAPACITY, help="most numbers (default: 25)"
    )
    parser.add("--gaps", action="store_true", help="let the subsequence skip numbers")
    args = parser.parse_args()

    print(f"Enter numbers end with {SENTINEL}:")
    array = read_array(args.max)
    longest = longest_subsequence(array) if args.gaps else longest_run(array)
    print(f"The longest subsequence is  {' '.join(map(str, longest)) or 'empty'}.")
    print(f"The length of this subsequence is {len(longest)}.")


if __name__ == "__main__":
    main()
