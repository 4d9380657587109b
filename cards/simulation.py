"""Run a long experiment in small seeded blocks.

A block's size and seed depend only on its place in the run, so the result is the
same however many threads share the work, and memory does not grow with the run.
"""

import os
from collections.abc import Callable, Iterator
from itertools import count, zip_longest
from typing import NamedTuple

# Called with a number of trials and a seed; returns how often each outcome came up.
type Experiment = Callable[[int, int], list[int]]

FIRST_BLOCK = 1000
MAX_TRIALS = 10**12
MAX_THREADS = 5  # each holds a block, and together they must stay under 150 MB


class Tally(NamedTuple):
    trials: int
    counts: list[int]


def run(
    experiment: Experiment, trials: int, seed: int, *, block: int, threaded: bool = False
) -> Iterator[Tally]:
    """Yield the running totals after each block of at most `block` trials."""

    def run_block(size: int, number: int) -> Tally:
        return Tally(size, experiment(size, seed * MAX_TRIALS + number))

    sizes = _block_sizes(trials, block)
    if not threaded:
        yield from _add_up(map(run_block, sizes, count()))
        return

    from concurrent.futures import ThreadPoolExecutor

    threads = min(os.process_cpu_count() or 1, MAX_THREADS)
    with ThreadPoolExecutor(threads) as pool:
        yield from _add_up(pool.map(run_block, sizes, count(), buffersize=2 * threads))


def _block_sizes(trials: int, largest: int) -> Iterator[int]:
    """Start small and grow, so that a chart has early estimates to show."""
    done = 0
    while done < trials:
        size = min(max(FIRST_BLOCK, done // 2), largest, trials - done)
        done += size
        yield size


def _add_up(blocks: Iterator[Tally]) -> Iterator[Tally]:
    total = Tally(0, [])
    for trials, counts in blocks:
        pairs = zip_longest(total.counts, counts, fillvalue=0)
        total = Tally(total.trials + trials, [a + b for a, b in pairs])
        yield total
