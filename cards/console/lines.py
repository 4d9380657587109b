"""Read standard input a line at a time, within limits that stop endless input."""

import io
import os
import sys
from collections.abc import Iterator

from cards.console.program import InputError, warn

MAX_CHARACTERS = 30_000_000
MAX_IDLE_LINES = 1000  # lines in a row that get a program no further
TERMINAL_LINE_BYTES = 4096  # Linux silently drops the rest of a longer paste


def read_lines() -> Iterator[str]:
    """Yield each line as soon as it arrives."""
    if sys.stdin is None:
        return
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    room, on_terminal = MAX_CHARACTERS, sys.stdin.isatty()
    sys.stdout.flush()  # a prompt must show before we wait, even in a pipe
    while line := sys.stdin.readline(room + 1):
        room -= len(line)
        if "\0" in line:
            raise InputError("the input is not UTF-8 text; save it as UTF-8")
        if room < 0:
            raise InputError(f"the input is over the limit of {MAX_CHARACTERS:,} characters")
        if on_terminal and len(line.encode()) == TERMINAL_LINE_BYTES:
            ask_again(InputError("the terminal cut it short; use shorter lines, or a pipe"))
        else:
            yield line


def ask_again(error: InputError) -> None:
    """Let a person at a terminal retype a line. Piped input gets no second try."""
    if not sys.stdin.isatty():
        raise error
    warn(f"That line was not used: {error}. Please type it again.")


def unread_text() -> str:
    """The rest of a file, or whatever a pipe holds already. This never waits for more."""
    if sys.stdin.isatty():
        return ""
    if sys.stdin.seekable():
        return sys.stdin.read(MAX_CHARACTERS)
    os.set_blocking(sys.stdin.fileno(), False)
    try:
        return sys.stdin.read(MAX_CHARACTERS)
    except BlockingIOError:
        return ""
    finally:
        os.set_blocking(sys.stdin.fileno(), True)
