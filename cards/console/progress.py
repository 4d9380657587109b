"""Keep the user company during a long simulation."""

import sys
from time import monotonic
from typing import TYPE_CHECKING, Self

from cards import extras

if TYPE_CHECKING:
    from rich.progress import Progress

QUIET_SECONDS = 1


class Watch:
    """Shows a progress bar on a terminal, and lets Ctrl-C end the `with` block early.

    Once the results so far have been printed, `finish` passes the interrupt on.
    """

    def __init__(self, total: int) -> None:
        self.interrupted = False
        self._total = total
        self._done = 0
        self._bar: Progress | None = None
        self._wanted = bool(sys.stderr) and sys.stderr.isatty() and extras.installed("Rich")
        self._started = monotonic()

    def advance_to(self, done: int) -> None:
        self._done = done
        if self._bar is not None:
            self._bar.update(self._bar.task_ids[0], completed=done)
        elif self._wanted and monotonic() - self._started > QUIET_SECONDS:
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(console=Console(stderr=True), transient=True)
            self._bar.add_task("Dealing", total=self._total, completed=done)
            self._bar.start()

    @property
    def note(self) -> str:
        """What to add to a result's heading."""
        return " - partial, stopped by Ctrl-C" if self.interrupted else ""

    def finish(self) -> None:
        if self.interrupted:
            raise KeyboardInterrupt

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        if self._bar is not None:
            self._bar.stop()
        self.interrupted = kind is KeyboardInterrupt and self._done > 0
        return self.interrupted
