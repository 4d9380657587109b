"""Read pay tables from TOML, and say how to fix any mistake."""

import os
import tomllib

from cards.card import Rank
from cards.draw.paytable import Line, PayTable
from cards.errors import UnknownCardError, quoted
from cards.rules import HAND_SIZE, MAKING_CARDS, Category

MAX_CHARACTERS = 100_000
MAX_LINES = 100
MAX_PAYOFF = 10**9  # keeps every total in the analysis within 64 bits

# os.path, because importing pathlib or importlib.resources would slow the first prompt.
_FOLDER = os.path.join(os.path.dirname(__file__), "tables")
BUILT_IN = tuple(sorted(name.removesuffix(".toml") for name in os.listdir(_FOLDER)))


class PayTableError(ValueError):
    """A pay table has a mistake."""


def load(name: str | os.PathLike[str]) -> PayTable:
    """Load a built-in table by its name, or any other by its path."""
    path = os.path.join(_FOLDER, f"{name}.toml") if name in BUILT_IN else name
    # Only comments may hold more than ASCII, so a replaced character changes no payoff.
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        return parse(file.read(MAX_CHARACTERS + 1), os.fspath(name))


def parse(text: str, name: str) -> PayTable:
    """Read a pay table's text. Messages call it by `name`."""
    try:
        lines = [line for key, value in _decode(text).items() for line in _read_key(key, value)]
        if not 1 <= len(lines) <= MAX_LINES:
            raise PayTableError(f"has {len(lines)} payoffs; give 1 to {MAX_LINES}, like pair = 2")
    except PayTableError as error:
        raise PayTableError(f"{name}: {error}") from None
    return PayTable(name, lines)


def _decode(text: str) -> dict[str, object]:
    if len(text) > MAX_CHARACTERS:
        raise PayTableError(f"is longer than the limit of {MAX_CHARACTERS:,} characters")
    if "\0" in text:
        raise PayTableError("is not UTF-8 text; save it as UTF-8")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        line = text.split("\n")[error.lineno - 1]
        raise PayTableError(
            f"line {error.lineno}, {quoted(line)}: {error.msg}; give each hand once, "
            'like flush = 6 or pair = { pays = 1, ranks = "J Q K A" }'
        ) from None
    except ValueError, RecursionError:
        raise PayTableError("holds a number too long, or brackets too deep, to read") from None


def _read_key(key: str, value: object) -> list[Line]:
    _check_key(key, [category.key for category in Category])
    entries = value if isinstance(value, list) else [value]
    try:
        return [_read_line(Category[key.upper()], entry) for entry in entries]
    except PayTableError as error:
        raise PayTableError(f"{key}: {error}") from None


def _read_line(category: Category, entry: object) -> Line:
    fields = entry if isinstance(entry, dict) else {"pays": entry}
    for key in fields:
        _check_key(key, ["pays", "ranks", "kickers"])
    if "pays" not in fields:
        raise PayTableError("pays is missing; add it, like pays = 1")
    pays = fields["pays"]
    if type(pays) is not int or not 0 <= pays <= MAX_PAYOFF:
        raise PayTableError(
            f"pays {quoted(pays)}; give a whole number from 0 to {MAX_PAYOFF:,}, with no quotes"
        )
    if "kickers" in fields and MAKING_CARDS[category] == HAND_SIZE:
        raise PayTableError(f"a {category} uses all five cards; remove kickers")
    return Line(category, pays, _read_ranks(fields, "ranks"), _read_ranks(fields, "kickers"))


def _read_ranks(fields: dict[str, object], key: str) -> tuple[Rank, ...]:
    if key not in fields:
        return ()
    text, fix = fields[key], f'list them in one string, like {key} = "10 J Q K A"'
    if not isinstance(text, str) or not (words := text.replace(",", " ").split()):
        raise PayTableError(f"{key} is {quoted(text)}; {fix}")
    try:
        return tuple(sorted(set(map(Rank.parse, words))))
    except UnknownCardError as error:
        raise PayTableError(f"{key}: {error}; {fix}") from None


def _check_key(key: str, known: list[str]) -> None:
    if key not in known:
        from difflib import get_close_matches

        choices = get_close_matches(key.lower(), known, n=1) or known
        raise PayTableError(f"unknown key {quoted(key)}; use {' or '.join(choices)}")
