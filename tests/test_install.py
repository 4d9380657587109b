"""The scripts with nothing installed, and the commands away from the checkout."""

import ast
import subprocess
import sysconfig
from pathlib import Path

import pytest

from cards.draw.paytable_file import BUILT_IN
from tests.support import ROOT, SCRIPTS, python

COMMANDS = Path(sysconfig.get_path("scripts"))
needs_install = pytest.mark.skipif(
    not list(COMMANDS.glob("draw-poker*")), reason="the project is not installed; tox installs it"
)
each_program = pytest.mark.parametrize(
    ("script", "arguments", "stdin", "expected"),
    [
        ("poker_hand", "", b"", b"of 1,000,000 hands"),
        ("digit_sort", "", b"", b"SORTED: 0003 1234 3321 6719 9876"),
        ("reverse", "", b"5 5 6 7 8 9", b"[9, 8, 7, 6, 5]"),
        ("sequence", "", b"2 3 4 1 3 -999", b"is  2 3 4."),
        ("draw_poker", "--paytable bonus", b"0\nn\n", b"You now have $"),
        ("card_dealer", "2000 5 0.9", b"", b"Hands dealt: 10,000"),
    ],
    ids=SCRIPTS,
)


@each_program
def test_with_nothing_installed(tmp_path, script, arguments, stdin, expected):
    result = python("-S", ROOT / f"{script}.py", *arguments.split(), stdin=stdin, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, b"")
    assert expected in result.stdout
    assert result.stdout.isascii()


@needs_install
@each_program
def test_installed_commands(tmp_path, script, arguments, stdin, expected):
    command = [COMMANDS / script.replace("_", "-"), *arguments.split()]
    assert expected in subprocess.check_output(command, input=stdin, cwd=tmp_path)


@needs_install
def test_installed_data_files():
    package = Path(sysconfig.get_path("purelib")) / "cards"
    assert (package / "py.typed").exists()
    assert {path.stem for path in package.rglob("*.toml")} == set(BUILT_IN)


@pytest.mark.parametrize(
    ("command", "install"),
    [
        ("draw_poker.py --odds", b"pip install ."),
        ("draw_poker.py --coach", b"pip install ."),
        ("draw_poker.py --pretty", b"pip install ."),
        ("poker_hand.py --plot chart.png", b'pip install ".[plot]"'),
    ],
)
def test_a_missing_library_gets_one_line_with_the_install_command(command, install):
    result = python("-S", *command.split())
    assert (result.returncode, result.stdout, result.stderr.count(b"\n")) == (1, b"", 1)
    assert install in result.stderr


def test_asking_for_advice_without_numpy_costs_nothing():
    result = python("-S", "draw_poker.py", stdin=b"?\n0\nn\n")
    assert b"pip install ." in result.stderr
    assert b"You now have" in result.stdout


@pytest.mark.parametrize("script", SCRIPTS)
def test_help_has_an_example(run, script):
    assert f"{script}.py" in run(f"{script}.py", "--help").stdout.partition("example:")[2]


def imported_names(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (prefix + alias.name for alias in node.names)


def test_imports_run_one_way():
    layers = ["console", "draw", "engine", "cards"]
    for path in (ROOT / "cards").rglob("*.py"):
        above = [f"cards.{layer}" for layer in layers[: layers.index(path.parent.name)]]
        assert not [n for n in imported_names(path) if n.startswith((*SCRIPTS, *above))], path
