"""Fast primitives on arrays of bytes with a column for each deck."""

from math import prod

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

type Bytes = NDArray[np.uint8]
type Flags = NDArray[np.bool]


def draw_at_least(random: Generator, threshold: float, shape: tuple[int, ...]) -> Flags:
    """Do `random() >= threshold` for each element."""
    # One random byte settles 255 cases in 256. A tie needs the finer digits.
    whole, fraction = divmod(256 * threshold, 1)
    coarse = _random_words(random, shape, np.uint8)
    flags = coarse > int(whole)
    ties = np.flatnonzero(coarse == int(whole))
    flags.put(ties, random.random(len(ties)) >= fraction)
    return flags


def draw_below(random: Generator, bounds: Bytes, decks: int) -> Bytes:
    """Do `randrange(bound)` for bounds up to 52, exactly, by Lemire's multiply-and-shift."""
    draws = np.empty((len(bounds), decks), np.uint8)
    leftover = np.empty_like(draws, np.uint16)
    for rows in _slabs(draws):
        scaled = _random_words(random, draws[rows].shape, np.uint16).astype(np.uint32)
        scaled *= bounds[rows]
        leftover[rows] = scaled
        scaled >>= 16
        draws[rows] = scaled
    # 65,536 words do not split evenly into 52 cards, so the few spare ones are drawn again.
    suspects = np.flatnonzero(leftover < 52)
    limits = np.broadcast_to(bounds, draws.shape).flat[suspects].astype(np.uint32)
    spare = leftover.take(suspects) < 65536 % limits
    draws.put(suspects[spare], random.integers(limits[spare]))
    return draws


def pick(table: Bytes, rows: Bytes) -> Bytes:
    """A faster `np.take_along_axis(table, rows, 0)`. A row out of range gives any value."""
    decks = table.shape[1]
    columns = np.arange(decks, dtype=np.uint32)
    picked = np.empty_like(rows)
    for some in _slabs(rows.T):
        index = rows[:, some].astype(np.uint32)
        index *= decks
        index += columns[some]
        picked[:, some] = table.take(index, mode="clip")
    return picked


def _slabs(array: Bytes) -> list[slice]:
    """Split the rows into groups that still fit the cache when widened."""
    step = 120_000 // array.shape[1] or 1
    return [slice(first, first + step) for first in range(0, len(array), step)]


def _random_words[T: np.generic](
    random: Generator, shape: tuple[int, ...], word: type[T]
) -> NDArray[T]:
    """Cut the generator's 64-bit output into smaller words."""
    raw = random.bit_generator.random_raw(prod(shape) * np.dtype(word).itemsize // 8 + 1)
    return raw.view(word)[: prod(shape)].reshape(shape)
