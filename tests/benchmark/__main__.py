"""Print the tables in docs/performance.md."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmark import commands

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--only", choices=["simulations", "analysis", "start", "arrays", "library"])
parser.add_argument("--repeats", type=int, default=3, help="rounds to take the median of")
parser.add_argument("--baselines", type=Path, default=Path(__file__).parent / "baselines")
args = parser.parse_args()

with TemporaryDirectory() as folder:
    bench = commands.Bench(Path(folder), args.baselines.resolve(), args.repeats)
    for part in commands.simulations, commands.analysis, commands.start, commands.arrays:
        if args.only in (None, part.__name__):
            print(f"\n{part(bench)}", flush=True)

if args.only in (None, "library"):
    # Last, as a child's peak memory is never reported below its parent's.
    from tests.benchmark import library

    print(f"\n{library.peers(args.repeats)}\n\n{library.features(args.repeats)}")
