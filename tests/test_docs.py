"""Run the examples in the README and docs/, and check the figures they print."""

import doctest
import re
import shlex
import subprocess
import sys

import pytest

from cards.draw.paytable_file import BUILT_IN, load, parse
from cards.draw.strategy import Strategy
from tests.support import ROOT

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}


def blocks(language):
    pattern = rf"(?ms)^```{language}\n(.*?)^```"
    return [block for text in PAGES.values() for block in re.findall(pattern, text)]


EXAMPLES = [
    example.partition("\n")[::2]
    for block in blocks("console")
    for example in re.split(r"(?m)^\$ ", block)[1:]
]


def shell(command):
    command = command.replace("python ", f"{shlex.quote(sys.executable)} ")
    return subprocess.check_output(command, shell=True, cwd=ROOT, text=True)


@pytest.mark.parametrize(("command", "shown"), EXAMPLES, ids=[command for command, _ in EXAMPLES])
def test_commands_print_what_is_shown(command, shown):
    printed, flags = shell(command), doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, printed, flags), printed


def test_python_examples():
    source = "\n".join(blocks("pycon"))
    test = doctest.DocTestParser().get_doctest(source, {}, "docs", None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert result.attempted > 0
    assert result.failed == 0


def test_the_results_tables_come_from_their_commands():
    tables = re.findall(r"`(python card_dealer[^`]*)`[^`|]*\n\n((?:\|.*\n)+)", PAGES["README.md"])
    assert len(tables) == 2
    for command, table in tables:
        assert table in shell(command)


def test_the_example_pay_table_loads():
    [text] = blocks("toml")
    assert parse(text, "example").lines[0].pays == 800


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_tables_return_is_stated(name):
    value = Strategy(load(name)).best_play().value
    assert re.search(rf"\| `{name}` .*\| {value:.4%} \|", PAGES["docs/draw-poker.md"])


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", PAGES[page])
    assert [target for target in targets if not ((ROOT / page).parent / target).exists()] == []
