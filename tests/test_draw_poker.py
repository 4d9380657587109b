import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import Hand, PokerHand
from cards.draw.coach import Coach
from cards.draw.game import Game
from cards.draw.paytable_file import BUILT_IN, load
from cards.draw.strategy import Strategy
from draw_poker import Dialogue, list_hand
from tests.support import DATA, python, typed

SAMPLE = "2d 9d 4h 10c 4d 6s Kh 10d"
JACKS = "--paytable", "jacks-or-better"
STRATEGY = Strategy(load("jacks-or-better"))


@pytest.fixture
def play(run):
    return lambda keys, *options, deck=SAMPLE: run(
        "draw_poker.py", "--seed", 1, "--deck", deck, *options, stdin=keys
    )


def final_hand(output):
    return PokerHand.parse(",".join(re.findall(r"\d : (.*)", output.split("final hand")[1])[:5]))


def test_the_assignments_transcript_byte_for_byte():
    keys = (DATA / "draw_poker.in").read_bytes()
    output = python("-S", "draw_poker.py", "--deck", SAMPLE, stdin=keys).stdout
    assert output.startswith((DATA / "draw_poker.out").read_bytes())


@pytest.mark.parametrize(
    "keys",
    ["4 2 1 0\n", "1,2,4\n0", "\ufeff1\r\n2 3\r\n+3; 04\r\n0\r\n", "1 2\n3 9\n\nx\n0 3\n12\n4 0\n"],
)
def test_ways_to_make_the_same_discard(play, keys):
    output = play(keys).stdout
    assert list(final_hand(output)) == list(Hand.parse("6s Kh 4h Td 4d"))
    assert "You now have $21." in output


def test_discarding_all_five_takes_cards_6_to_10(play):
    output = play("5 4 3 2 1 0\n", deck="2c 3c 4c 5c 7d Ts Js Qs Ks As").stdout
    assert "You have a royal flush.\nYou now have $270." in output


def test_wrong_entries_are_explained(play):
    result = play("7\n0\nmaybe\nNO\n")
    assert "'7'" in result.stderr
    assert "y or n, not 'maybe'" in result.stderr
    assert result.stdout.count("play again") == 2


@pytest.mark.parametrize("keys", ["", "1\nq\n", "Q\n0\n"])
def test_leaving_before_the_draw_costs_nothing(play, keys):
    assert play(keys, "--bank", 7).stdout.endswith("You leave with $7.\n")


def test_going_broke(play):
    assert play("0\ny\n0\n", "--bank", 1, deck="2c 4d 6h 8s Tc").stdout.endswith(
        "You have no pair.\nThat pays nothing: this table has no payoff for no pair.\n"
        "You now have $0.\nYou are out of money, so the game is over.\n"
    )


def test_a_seed_repeats_a_game_and_each_round_is_shuffled(play):
    output = play("0\nY\n0\nyes\n0\n").stdout
    assert output == play("0\ny\n0\ny\n0\n").stdout
    assert len(set(re.findall(r"current hand is: \n((?:.*\n){5})", output))) == 3


def test_a_low_pair_is_named_and_explained(play):
    output = play("0\n", *JACKS, deck="7c 7d 2h 9s Kc").stdout
    assert (
        "You have a pair.\nThat pays nothing: this table pays for a pair only with J Q K A"
        in output
    )
    assert "You now have $19." in output


def test_advice_at_the_prompt_allows_for_discards_and_never_peeks(play):
    def advice(deck):
        return play("1 3\n?\n", deck=deck).stdout

    assert "A: keep 4h 4d, discard 1 2 4; worth $2.5365 (2742/1081)" in advice(SAMPLE)
    assert "To play A, type: 2 3 4 0" in advice(SAMPLE)
    assert advice(SAMPLE) == advice("2d 9d 4h 10c 4d Ad Kd")


def test_p_shows_the_pay_table_and_the_bank(play):
    assert re.search(r"(?s)royal flush +\| \$251.*You have \$20", play("p\n").stdout)


def test_the_coach_prices_a_mistake(play):
    output = play("0\nn\n", "--coach", *JACKS, deck="Th Jh Qh Kh 4h").stdout
    assert "better was to keep Th Jh Qh Kh, discard 5" in output
    assert f"the mistake cost ${919 / 47 - 6:.4f}" in output
    assert re.search(r"(?s)0 of 1 round best.*Mistakes +-\$13.55.*result +\+\$5.00", output)


@pytest.mark.parametrize("keys", ["0\n", "5 0\n"])
def test_holds_of_equal_value_are_all_best(play, keys):
    output = play(keys, "--coach", deck="9c 9d 9h 9s 2c").stdout
    assert "that was a best hold" in output
    assert "1 of 1 round best (100%)" in output


@given(
    st.lists(st.sampled_from([*"012345y?p", "0", "0", "y", "1 2 3 0"]) | st.text("0159 ,nx-")),
    st.integers(1, 5),
    st.integers(0, 1000),
)
def test_the_money_adds_up_under_any_keystrokes(lines, bank, seed):
    game, coach = Game(STRATEGY.table, bank, seed), Coach(STRATEGY)
    with typed("\n".join(lines)) as output:
        Dialogue(game, list_hand, coach).play()
    pays = {"two pairs": 2, "three of a kind": 3, "a straight": 4, "a flush": 6}
    pays |= {"a pair": 1, "a full house": 9, "four of a kind": 25, "a straight flush": 50}
    expected = bank
    rounds = re.findall(r"You have (.*)\.\n(That.*\n)?You now have \$(\d+)", output.getvalue())
    for hand, nothing, shown in rounds:
        assert expected >= 1
        expected += (0 if nothing else pays[hand]) - 1
        assert int(shown) == expected
    assert game.bank == expected == bank + coach.expected - coach.mistakes + coach.luck


def test_the_rules_refuse_moves_out_of_turn():
    game = Game(load("classic"), 1, first_cards=Hand.parse("2c 4d 6h 8s Tc"))
    with pytest.raises(ValueError, match="deal first"):
        game.draw([])
    game.deal()
    with pytest.raises(ValueError, match="draw first"):
        game.deal()
    with pytest.raises(ValueError, match=r"As.* not in the hand"):
        game.draw(Hand.parse("2c As"))
    assert game.draw([]).is_no_pair()
    with pytest.raises(ValueError, match="bank is empty"):
        game.deal()


def test_odds(run):
    report = json.loads(run("draw_poker.py", "--odds", "--json", *JACKS).stdout)
    assert report["return"] == 1653526326983 / 1661102543100
    assert report["variance"] == pytest.approx(19.514676, abs=5e-7)
    assert "The machine is ahead by 0.4561%" in run("draw_poker.py", "--odds", *JACKS).stdout
    assert "The player is ahead by 103.0108%" in run("draw_poker.py", "--odds").stdout


def test_advice_as_json(run):
    output = run("draw_poker.py", "--advise", "10♥, jh qh KH 4h", "--json", *JACKS).stdout
    best, *others = json.loads(output)["holds"]
    assert (best["keep"], best["value"], len(others)) == (["Th", "Jh", "Qh", "Kh"], 919 / 47, 31)


def test_a_hidden_line_is_reported_and_not_advertised(play, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('pair = [{ pays = 0, ranks = "4" }, { pays = 2 }, { pays = 77, ranks = "A" }]')
    result = play("p\n0\n", "--paytable", path)
    assert "pair: the line with pays = 77 is never reached" in result.stderr
    assert "$77" not in result.stdout
    assert "this table lists pair (4) at $0" in result.stdout


def test_a_users_table_and_its_name_stay_text(play, run, tmp_path):
    path = tmp_path / "[red]mine.toml"
    path.write_text("pair = 100")
    output = play("p\n0\n", "--paytable", path, "--pretty").stdout
    assert "[red]mine.toml" in output
    assert "You now have $119." in output
    path.write_text("pear = 100")
    assert "mine.toml: unknown key" in run("draw_poker.py", "--paytable", path, status=2).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--deck", "2c 2C"], "2 of Clubs (2c) appears twice"),
        (["--advise", "2c", "3c"], "five cards, not 2"),
        (["--advise", "2c 3c 4c 5c 1x"], "'1x'"),
        (["--bank", "0"], "outside the limits"),
        (["--paytable", "nonesuch"], ", ".join(BUILT_IN)),
        (["--json"], "--json goes with"),
    ],
)
def test_bad_arguments(run, arguments, message):
    assert message in run("draw_poker.py", *arguments, status=2).stderr


def test_pretty_marks_discards_and_the_making_cards_without_colour_in_a_pipe(play):
    output = play("1 2 4\n0\n", "--pretty").stdout
    assert "♦" in output
    assert "discard discard         discard" in output
    assert "\n                  ^^^             ^^^" in output
    assert "\x1b" not in output
