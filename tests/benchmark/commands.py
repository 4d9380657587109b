"""Time the scripts as whole processes, taking turns with their baselines."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import NamedTuple

from cards.console.text import table

ROOT = Path(__file__).parents[2]
# Run as a user's shell would: with bytecode caches and buffered output.
UNUSUAL = "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"
ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in UNUSUAL}
TEXTBOOK = "textbook.py 1000000"


class Timing(NamedTuple):
    seconds: float
    megabytes: float


class Bench(NamedTuple):
    scratch: Path
    baselines: Path
    repeats: int

    def race(self, commands, rounds=1):
        """Run each command once a round, and give its median time and highest memory."""
        timings = {command: [] for command in commands}
        for _ in range(rounds * self.repeats):
            for command, runs in timings.items():
                runs.append(self.run(command))
        return {
            command: Timing(median(r.seconds for r in runs), max(r.megabytes for r in runs))
            for command, runs in timings.items()
        }

    def run(self, command):
        command, _, source = command.partition(" < ")
        name, *arguments = shlex.split(command)
        if name == "java":
            start = ["java", "-cp", self.scratch]
        elif name == "python":
            start = [sys.executable]
        else:
            start = [sys.executable, (self.baselines if name == "textbook.py" else ROOT) / name]
        with open(self.scratch / source if source else os.devnull) as stdin:
            began = perf_counter()
            child = subprocess.Popen(
                [*start, *arguments],
                stdin=stdin,
                stdout=subprocess.DEVNULL,
                cwd=ROOT,
                env=ENVIRONMENT,
            )
            _, child.returncode, usage = os.wait4(child.pid, 0)
        if child.returncode:
            sys.exit(f"{command} failed")
        unit = 1 if sys.platform == "darwin" else 1024
        return Timing(perf_counter() - began, usage.ru_maxrss * unit / 1e6)

    def write(self, name, numbers, before=""):
        with open(self.scratch / name, "w") as file:
            file.write(before)
            file.writelines(f"{number}\n" for number in numbers)


def compare(bench, contests):
    timings = bench.race(command for contest in contests for command in contest)
    rows = []
    for ours, theirs in contests:
        (seconds, megabytes), baseline = timings[ours], timings[theirs].seconds
        figures = f"{seconds:.3f}", f"{megabytes:.0f}", f"`{theirs}`", f"{baseline:.2f}"
        rows.append([f"`{ours}`", *figures, f"{baseline / seconds:.1f}"])
    return table(["Command", "Seconds", "MB", "Against", "Seconds", "Times as fast"], rows)


def simulations(bench):
    contests = [
        ("poker_hand.py", TEXTBOOK),
        ("python -S poker_hand.py", TEXTBOOK),
    ]
    if shutil.which("javac"):
        subprocess.run(["javac", "-d", bench.scratch, *bench.baselines.glob("*.java")], check=True)
        tables = "5 0.5", "5 0", "5 0.9", "2 0.7", "8 0.3", "10 0.05", "10 0.63", "10 0.9", "10 1"
        contests += [
            ("poker_hand.py", "java FullHouse 1000000"),
            ("poker_hand.py 100000000", "java FullHouse 100000000 early"),
            ("poker_hand.py 100000000 --all", "java FullHouse 100000000 early"),
            *((f"card_dealer.py 10000000 {t}", f"java CardDealer 10000000 {t}") for t in tables),
        ]
    else:
        print("No javac was found, so the Java baselines are left out.", file=sys.stderr)
    return compare(bench, contests)


def analysis(bench):
    return compare(
        bench,
        [
            ("draw_poker.py --odds", TEXTBOOK),
            ("draw_poker.py --odds --paytable double-double-bonus", TEXTBOOK),
            ('draw_poker.py --advise "Th Jh Qh Kh 4h"', TEXTBOOK),
        ],
    )


def start(bench):
    bench.write("five", [5, 6, 7, 8, 9], before="5\n")
    empty = "python -c pass"
    small = ["digit_sort.py", "reverse.py < five", "sequence.py < five", "draw_poker.py"]
    small += ["card_dealer.py 100 5 0.9", "poker_hand.py 1000"]
    others = ["draw_poker.py --pretty", "draw_poker.py --coach"]
    others += [f"poker_hand.py --plot {shlex.quote(str(bench.scratch))}/chart.png"]
    timings = bench.race([empty, *small, *others], rounds=5)
    rows = [
        [
            f"`{command.replace(f'{bench.scratch}/', '')}`",
            f"{1000 * seconds:.0f}",
            f"{seconds / timings[empty].seconds:.1f}",
        ]
        for command, (seconds, _) in timings.items()
    ]
    return table(["Command", "Milliseconds", "Empty starts"], rows)


def arrays(bench):
    sizes, random = (100_000, 1_000_000), Random(1)
    for size in sizes:
        bench.write(f"plain{size}", (random.randrange(10**6) for _ in range(size)))
        bench.write(f"sized{size}", (random.randrange(10**6) for _ in range(size)), f"{size}\n")
    rows = []
    for command, source in [
        ("digit_sort.py -", "plain"),
        ("reverse.py", "sized"),
        ("sequence.py --max 1000000", "plain"),
        ("sequence.py --max 1000000 --gaps", "plain"),
    ]:
        small, large = bench.race(f"{command} < {source}{size}" for size in sizes).values()
        times = (f"{value:.2f}" for value in (small.seconds, large.seconds))
        growth = f"{large.seconds / small.seconds:.1f}"
        rows.append([f"`{command}`", *times, growth, f"{large.megabytes:.0f}"])
    return table(["Command", "100,000 numbers, s", "1,000,000 numbers, s", "Growth", "MB"], rows)
