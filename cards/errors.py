"""What can be wrong with cards, and how a message quotes the culprit."""

import reprlib

# Like repr, but it cuts the middle out of anything too long for a message.
quoted = reprlib.Repr(maxstring=60, maxother=60).repr


class UnknownCardError(ValueError):
    """The value names no card in the deck."""


class DuplicateCardError(ValueError):
    """The same card appears twice."""


class EmptyDeckError(ValueError):
    """Every card has been dealt."""
