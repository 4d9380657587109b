import json
import re

import pytest

from cards import Category


def test_a_million_hands_by_default(run):
    first, second = run("poker_hand.py", "--seed", 1).stdout.splitlines()
    share = re.fullmatch(r"Full houses: (0\.\d{4})% \([\d,]+ of 1,000,000 hands\)", first)
    assert float(share[1]) == pytest.approx(0.144058, abs=0.02)
    assert re.fullmatch(r"95% interval: 0\.\d{4}% to 0\.\d{4}%; exact value: 0\.1441%", second)


@pytest.mark.parametrize("hands", [1, 5000, 100_001])
def test_all_categories_as_json(run, hands):
    report = json.loads(run("poker_hand.py", hands, "--all", "--json", "--seed", 7).stdout)
    found = report.pop("categories")
    assert report == {"hands": hands, "seed": 7}
    assert list(found) == [category.name.lower() for category in Category]
    assert sum(row["count"] for row in found.values()) == hands
    assert all(r["low"] <= r["count"] / hands == r["rate"] <= r["high"] for r in found.values())
    assert found["full_house"]["exact"] == 3744 / 2598960


def test_all_categories_as_a_table(run):
    output = run("poker_hand.py", "1,000", "--all").stdout
    assert "of 1,000 hands" in output
    assert re.search(r"\| royal flush .* 0\.000154% \|", output)


@pytest.mark.parametrize("command", ["poker_hand.py 900000 --all", "card_dealer.py 99000 5 0.5"])
def test_the_reported_seed_repeats_a_run_on_any_number_of_cores(run, monkeypatch, command):
    first = run(*command.split(), "--json").stdout
    for cores in "1", "7":
        monkeypatch.setenv("PYTHON_CPU_COUNT", cores)
        assert run(*command.split(), "--json", "--seed", json.loads(first)["seed"]).stdout == first


def test_the_assignments_run_deals_500_hands(run):
    lines = run("card_dealer.py", 100, 5, 0.5).stdout.splitlines()
    assert lines[0] == "Hands dealt: 500"
    assert lines[2].startswith(f"Chance: {int(lines[1].split()[-1]) / 500:.4%} (95% interval: ")
    assert lines[3] == "Exact chance for a perfect shuffle: 22.1313%"


@pytest.mark.parametrize("runs", [10, 5000])
@pytest.mark.parametrize(("cards", "rate", "exact"), [("5", 0, 0.2213), ("all", 1, 0.8652)])
def test_an_unshuffled_deck(run, runs, cards, rate, exact):
    report = json.loads(run("card_dealer.py", runs, 5, 1, "--cards", cards, "--json").stdout)
    [row] = report["results"]
    assert (row["hands"], row["straights"], row["rate"]) == (5 * runs, 5 * runs * rate, rate)
    assert row["low"] < row["high"]
    assert report["exact"] == pytest.approx(exact, abs=5e-5)


def test_options_reach_both_the_deal_and_the_exact_chance(run):
    options = "--cards", 9, "--length", 4, "--same-suit", "--seed", 1, "--json"
    report = json.loads(run("card_dealer.py", 200_000, 3, 0, *options).stdout)
    assert report["results"][0]["rate"] == pytest.approx(report["exact"], rel=0.05)


def test_a_row_of_the_table_is_the_same_as_a_run_of_its_own(run):
    def rows(*goodness):
        output = run("card_dealer.py", 50, 5, *goodness, "--seed", 1, "--json").stdout
        return json.loads(output)["results"]

    assert rows("0,", "0.5,", "0.5") == rows("(0, .5,0.5)") == rows(0) + rows(0.5) * 2


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("card_dealer.py 100 11 0", "11 players with 5 cards each need 55 cards"),
        ("card_dealer.py 0 5 0", "0 is outside the limits of 1 to"),
        ("card_dealer.py 100 5 nan", "'nan' is not a number"),
        ("card_dealer.py 100 5 0_1", "'0_1' is not a number"),
        ("card_dealer.py 100 5 0,1", "'0,1' could be one number or several"),
        ("card_dealer.py 100 5 -0.5", "'-0.5' is not from 0 to 1"),
        ("card_dealer.py 100 5", "GOODNESS"),
        ("card_dealer.py 100 5 0 --cards some", "'some' is not an integer"),
        ("poker_hand.py 1.5", "'1.5' is not an integer"),
        ("poker_hand.py 1,5", "'1,5' is not one integer"),
        ("poker_hand.py 10000000000000", "1,000,000,000,000"),
        ("poker_hand.py 1000000000000 --plot no/such/folder.png", "cannot write no/such"),
        ("card_dealer.py 1000000000000 5 0 --plot chart.txt", "must end in one of .png"),
    ],
)
def test_bad_arguments_are_refused_before_any_dealing(run, command, message):
    result = run(*command.split(), status=2)
    assert message in result.stderr
    assert not result.stdout


@pytest.mark.parametrize("command", ["poker_hand.py 50000", "card_dealer.py 50 5 1 0 0.5"])
def test_a_chart_is_saved_and_changes_no_result(run, tmp_path, command):
    chart = tmp_path / "chart.png"
    plotted = run(*command.split(), "--seed", 1, "--plot", chart)
    assert plotted.stdout == run(*command.split(), "--seed", 1).stdout
    assert chart.read_bytes().startswith(b"\x89PNG")


def test_a_refused_run_leaves_files_as_they_were(run, tmp_path):
    (tmp_path / "old.png").write_text("mine")
    for name in "old.png", "new.png":
        run("card_dealer.py", 1, 11, 0, "--plot", tmp_path / name, status=2)
    assert [file.read_text() for file in tmp_path.glob("*.png")] == ["mine"]
