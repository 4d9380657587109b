"""Read integers as people type and paste them, and refuse what could mean two things."""

import re
import sys
from collections.abc import Iterator

from cards.console.lines import MAX_IDLE_LINES, read_lines
from cards.console.program import InputError
from cards.errors import quoted

MAX_NUMBERS = 1_000_000
MAX_DIGITS = sys.int_info.default_max_str_digits  # Python's own limit for int(): 4,300

_MINUS_SIGNS = "\u2212\u2010\u2011\u2012\u2013\u2014\ufe63\uff0d"
_SEPARATORS = ',;[](){}"\ufeff'
_PLAIN = str.maketrans(dict.fromkeys(_MINUS_SIGNS, "-") | dict.fromkeys(_SEPARATORS, " "))

# A comma, or the fixed space that spreadsheets put between thousands.
_JOINER = "[,\u00a0\u2009\u202f]"
_SIGN = f"[-+{_MINUS_SIGNS}]?"
_JOINED = rf"(\[?){_SIGN}(?<!\d)(\d++(?:{_JOINER}{_SIGN}\d++)++)(\]?)"
_THOUSANDS = rf"[1-9]\d{{0,2}}(?:{_JOINER}\d{{3}})+"
_DECIMAL = r"[-+]?(\d++\.?\d*+|\.\d+)([eE][-+]?\d+)?"


def words(text: str) -> list[str]:
    """Split at spaces and punctuation."""
    found = text.translate(_PLAIN).split(maxsplit=2 * MAX_NUMBERS)
    if len(found) > 2 * MAX_NUMBERS:
        raise too_many_numbers()
    return found


def too_many_numbers() -> InputError:
    return InputError(f"there are more numbers than the limit of {MAX_NUMBERS:,}")


def integer(word: str) -> int:
    digits = word[1:] if word[0] in "+-" else word
    if not digits.isdecimal():
        raise InputError(f"{quoted(word)} is not an integer")
    if len(digits) > MAX_DIGITS:
        raise InputError(f"{quoted(word)} has more digits than the limit of {MAX_DIGITS:,}")
    return int(word)


def one_integer(text: str) -> int:
    """Read a lone number. As it cannot be a list, it may have thousands separators."""
    found = words(text)
    if len(found) > 1 and not re.fullmatch(_THOUSANDS, text.strip()):
        raise InputError(f"{quoted(text)} is not one integer")
    if not found:
        raise InputError(f"{quoted(text)} is not an integer")
    return integer("".join(found))


def decimals(text: str) -> list[float]:
    """Read numbers such as `0.5` or `(0, 0.3, 1)`."""
    if re.search(r"\d,\d", text) and "." not in text:
        raise _unclear(text, "write a decimal point, as in 0.5")
    found = words(text)
    if not found or not all(re.fullmatch(_DECIMAL, word) for word in found):
        raise InputError(f"{quoted(text)} is not a number, like 0.5")
    return [float(word) or 0.0 for word in found]  # no -0


class NumberReader:
    """Reads one list of integers, which may run over many lines."""

    def __init__(self, sentinel: int | None = None) -> None:
        self._sentinel = sentinel
        self._seen_comma_pair = False

    def lines(self) -> Iterator[str]:
        """The lines of standard input that hold anything but separators."""
        idle = 0
        for line in read_lines():
            idle = 0 if line.translate(_PLAIN).strip() else idle + 1
            if not idle:
                yield line
            elif idle > MAX_IDLE_LINES:
                raise InputError(f"over {MAX_IDLE_LINES:,} lines in a row hold no number")

    def parse(self, line: str) -> list[int]:
        """The integers on a line, up to and including any sentinel."""
        numbers = []
        for word in words(line):
            numbers.append(number := integer(word))
            if number == self._sentinel:
                line = _first_words(line, len(numbers))
                break
        if "," in line or not line.isascii():
            self._refuse_ambiguity(line, count=len(numbers) - (self._sentinel in numbers))
        return numbers

    def _refuse_ambiguity(self, line: str, count: int) -> None:
        """`1,2,3` is a list, but `1,000` may be a thousand and `1,5 2,5` two decimals."""
        for match in re.finditer(_JOINED, line):
            opening, joined, closing = match.groups()
            if re.search(r",0\d\d(?!\d)", joined):  # lists seldom pad with zeros; thousands must
                raise _unclear(joined, "leave out thousands separators")
            if opening and closing and "," in joined:  # [1,234] is how programs print a list
                continue
            if re.fullmatch(_THOUSANDS, joined):
                raise _unclear(joined, "leave out thousands separators")
            if re.fullmatch(r"\d+,\d+", joined):
                if count > 2 or self._seen_comma_pair:  # alone, 3,1 is just a short list
                    raise _unclear(joined, "give whole numbers only")
                self._seen_comma_pair = True


def _first_words(line: str, count: int) -> str:
    rest = "".join(line.translate(_PLAIN).split(maxsplit=count)[count:])
    return line[: len(line) - len(rest)]


def _unclear(joined: str, advice: str) -> InputError:
    return InputError(
        f"{quoted(joined)} could be one number or several; "
        f"{advice}, and put a space between numbers"
    )
