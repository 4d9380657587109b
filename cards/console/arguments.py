"""Command-line arguments, with short errors and a quick start."""

import argparse
import os
from collections.abc import Callable
from typing import NoReturn

from cards import extras
from cards.console.numbers import one_integer
from cards.console.program import BAD_ARGUMENTS, fail
from cards.errors import quoted

MAX_SEED = 2**64 - 1
CHART_FORMATS = ".png", ".svg", ".pdf", ".jpg", ".jpeg"


class Parser(argparse.ArgumentParser):
    """Declare arguments with `add`, which takes what `add_argument` takes."""

    def __init__(self, description: str | None, example: str) -> None:
        super().__init__(
            description=description,
            epilog=f"example:\n  {example}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
            add_help=False,
        )
        # A group loads argparse's help formatter only for --help, which halves start-up time.
        self.add = self.add_argument_group("arguments").add_argument
        self.add("-h", "--help", action="help", help="show this help")

    def add_seed(self) -> None:
        """Add --seed. Without it a run gets a fresh seed, which it can report."""
        self.add(
            "--seed",
            type=whole_number(0, MAX_SEED),
            default=int.from_bytes(os.urandom(4)),
            metavar="N",
            help="repeat the same shuffles",
        )

    def error(self, message: str) -> NoReturn:
        if len(message) > 400:
            message = f"{message[:200]}...{message[-100:]}"
        fail(f"{message} (see --help)", BAD_ARGUMENTS)


def argument[T](read: Callable[[str], T]) -> Callable[[str], T]:
    """Make an argparse type that keeps the reader's own message."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from None

    return convert


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not low <= (number := one_integer(text)) <= high:
            raise ValueError(f"{quoted(number)} is outside the limits of {low:,} to {high:,}")
        return number

    return argument(read)


@argument
def chart_path(path: str) -> str:
    """Check that a chart can be saved here, before a long run and without harming any file."""
    extras.require("Matplotlib", "--plot")
    if os.path.splitext(path)[1].lower() not in CHART_FORMATS:
        raise ValueError(f"{quoted(path)} must end in one of {' '.join(CHART_FORMATS)}")
    existed = os.path.lexists(path)
    try:
        open(path, "ab").close()
    except OSError as error:
        raise ValueError(f"cannot write {path}: {error.strerror}") from None
    if not existed:
        os.remove(path)
    return path
