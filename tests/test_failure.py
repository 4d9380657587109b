"""Real pipes, terminals and signals."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from tests.support import ROOT, SCRIPTS, python

pty = pytest.importorskip("pty", reason="these need a POSIX system")

COMMANDS = [[f"{name}.py"] for name in SCRIPTS[:-1]] + [["card_dealer.py", "9", "5", "0"]]
READERS = [["digit_sort.py", "-"], ["reverse.py"], ["sequence.py"], ["draw_poker.py"]]


@contextmanager
def started(*command, **streams):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
    # In a background job Ctrl-C is ignored, and a child would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([sys.executable, *command], cwd=ROOT, bufsize=0, **pipes) as child:
        try:
            yield child
        finally:
            child.kill()


@contextmanager
def terminal():
    with_user, with_program = pty.openpty()
    with open(with_user, "r+b", buffering=0) as user, open(with_program, "r+b", 0) as program:
        yield user, program


def read_until(stream, text):
    seen = b""
    while text not in seen:
        byte = stream.read(1)
        assert byte, seen
        seen += byte
    return seen


@pytest.mark.parametrize(
    "command", [*COMMANDS, ["draw_poker.py", "--pretty", "--advise", "2c3c4c5c6c"]], ids=" ".join
)
def test_a_closed_pipe_ends_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    result = python(*command, stdin=b"1 1\n", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
@pytest.mark.parametrize("command", COMMANDS, ids=" ".join)
def test_a_full_disk_is_named(command):
    with open("/dev/full", "wb") as full:
        result = python(*command, stdin=b"1 1\n", stdout=full)
    assert result.returncode == 1
    assert result.stderr.endswith(b"No space left on device\n")
    assert result.stderr.count(b"\n") == 1


@pytest.mark.parametrize("command", READERS, ids=" ".join)
@pytest.mark.parametrize(
    "chunk", [b"\n", b"1", b"1 " * 500 + b"\n", b"y\n", b"\0"], ids=lambda c: repr(c[:3])
)
def test_endless_input_is_refused(command, chunk):
    with started(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        with suppress(BrokenPipeError):
            while True:
                child.stdin.write(chunk * (65536 // len(chunk)))
        assert child.wait() == 1


def test_surplus_values_are_noticed_in_a_file_and_in_an_open_pipe(tmp_path):
    (tmp_path / "values").write_bytes(keys := b"1\n5\n6\n")
    with open(tmp_path / "values") as file, started("reverse.py", stdin=file) as child:
        assert child.wait() == 1
    with started("reverse.py") as child:
        child.stdin.write(keys)
        assert child.wait() == 1


@pytest.mark.skipif(sys.platform != "linux", reason="other terminals do not cut lines")
def test_a_paste_that_the_terminal_cuts_is_not_used():
    with terminal() as (user, program), started("sequence.py", stdin=program) as child:
        user.write(b"1 2\n3" + b" " * 5000 + b"4\n5 -999\n")
        output, errors = child.communicate()
    assert b"cut it short" in errors
    assert b"is  1 2 5." in output


def test_windows_encodings_of_input():
    assert b"is  1 2." in python("sequence.py", stdin="1\r\n2\r\n".encode("utf-8-sig")).stdout
    assert b"save it as UTF-8" in python("sequence.py", stdin="1 2".encode("utf-16")).stderr
    assert b"is not an integer" in python("sequence.py", stdin="\u20131".encode("cp1252")).stderr


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "ascii"])
def test_output_in_a_code_page_without_suit_symbols(monkeypatch, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    result = python("draw_poker.py", "--pretty", "--deck", "A♥", stdin="♥\n0\n".encode())
    assert result.returncode == 0
    assert b"|  H  |" in result.stdout


@pytest.mark.parametrize(
    ("script", "keys"), [("sequence.py", b"1 2 -999\n"), ("reverse.py", b"0\n")]
)
def test_no_waiting_for_more_once_the_input_is_complete(script, keys):
    with started(script) as child:
        child.stdin.write(keys)
        assert child.wait() == 0


@pytest.mark.parametrize(
    ("command", "keys", "result"),
    [
        (["sequence.py"], b"1 2\n3 x\n3 4 -999\n", b"is  1 2 3 4."),
        (["reverse.py"], b"-3\n3\n1\n2 3 4\n2 3\n", b"[3, 2, 1]"),
        (["digit_sort.py", "-"], b"3\n1 1,000\n2\n\x04", b"SORTED: 2 3"),
    ],
)
def test_a_terminal_asks_again_and_keeps_earlier_lines(command, keys, result):
    with terminal() as (user, program), started(*command, stdin=program) as child:
        user.write(keys)
        output, errors = child.communicate()
    assert result in output
    assert b"type it again" in errors


@pytest.mark.parametrize(
    ("script", "keys", "prompt"),
    [
        ("sequence.py", b"", b"-999:\n"),
        ("reverse.py", b"", b"array:\n"),
        ("reverse.py", b"3\n", b"integers:\n"),
        ("draw_poker.py", b"", b"discarding.\n"),
        ("draw_poker.py", b"0\n", b"[y/n]?\n"),
    ],
)
def test_ctrl_c_at_each_prompt(script, keys, prompt):
    with started(script) as child:
        child.stdin.write(keys)
        read_until(child.stdout, prompt)
        child.send_signal(signal.SIGINT)
        assert child.wait() == 130
        assert child.stderr.read().strip() == b"Interrupted."


@pytest.mark.parametrize(
    ("command", "mark"),
    [
        ("poker_hand.py 1000000000000", b"partial"),
        ("card_dealer.py 1000000000000 5 0.5 0", b"partial, stopped by Ctrl-C\n\n| Goodness"),
        ("card_dealer.py 1000000000000 5 0.5 --json", b'"partial": true'),
    ],
)
def test_a_long_run_shows_progress_and_ctrl_c_prints_the_result_so_far(monkeypatch, command, mark):
    monkeypatch.setenv("TERM", "xterm")
    with terminal() as (user, program), started(*command.split(), stderr=program) as child:
        read_until(user, b"Dealing")
        child.send_signal(signal.SIGINT)
        assert mark in child.stdout.read()
        assert child.wait() == 130


@pytest.mark.parametrize("no_color", ["", "1"])
def test_colour_on_a_terminal_honours_no_color(monkeypatch, no_color):
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("NO_COLOR", no_color)
    with terminal() as (user, program), started("draw_poker.py", "--pretty", stdout=program):
        assert (b"38;5;" in read_until(user, b"discarding.")) == (not no_color)
