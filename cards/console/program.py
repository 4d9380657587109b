"""How a script ends: a short message and an exit code, never a traceback."""

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from cards.extras import MissingLibraryError

BAD_INPUT = 1
BAD_ARGUMENTS = 2
INTERRUPTED = 130
CLOSED_PIPE = 141  # what a shell reports for any program that SIGPIPE stops


class InputError(ValueError):
    """The user's input cannot be used. The message says why."""


def program(main: Callable[[], None]) -> Callable[[], None]:
    """Decorate a script's `main`."""

    def run() -> None:
        atexit.register(gc.freeze)  # the last sweep for garbage can take a tenth of a short run
        if sys.stdout is None:
            fail("standard output is closed")
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        try:
            try:
                main()
            finally:
                sys.stdout.flush()  # so that a failure to write surfaces here
        except (InputError, MissingLibraryError) as error:
            fail(str(error))
        except KeyboardInterrupt:
            warn("\nInterrupted.")
            sys.exit(INTERRUPTED)
        except OSError as error:
            # Python flushes again on exit, so give it somewhere to succeed.
            sys.stdout = io.StringIO()
            if isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL):
                sys.exit(CLOSED_PIPE)
            fail(f"{error.filename or 'input or output failed'}: {error.strerror or error}")

    return run


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def fail(message: str, status: int = BAD_INPUT) -> NoReturn:
    warn(f"{os.path.basename(sys.argv[0])}: error: {message}")
    sys.exit(status)
