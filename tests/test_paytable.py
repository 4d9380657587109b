import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards import Category, PokerHand
from cards.draw.paytable_file import PayTableError, load, parse

# Files in this form must open in every later release.
FORMAT_1 = """\
# Café rules
royal_flush = 800
pair = { pays = 1, ranks = "J Q K A" }
two_pairs = { pays = 3, ranks = "A", kickers = "K" }
straight = [{ pays = 9, ranks = "5" }, { pays = 4 }]
four_of_a_kind = [{ pays = 400, ranks = "A", kickers = "2 3 4" }, { pays = 160, ranks = "A" }, \
{ pays = 50 }]
"""


@pytest.mark.parametrize(
    ("hand", "pays"),
    [
        ("Th Jh Qh Kh Ah", 800),
        ("Ac Ad Ah As 3c", 400),
        ("Ac Ad Ah As 5c", 160),
        ("2c 2d 2h 2s Ac", 50),
        ("Ac 2d 3h 4s 5c", 9),
        ("6c 2d 3h 4s 5c", 4),
        ("Ac Ad 2h 2s Kc", 3),
        ("Kc Kd 2h 2s Ac", 0),
        ("Jc Jd 2h 3s 4c", 1),
        ("Tc Td Ah Ks Qc", 0),
        ("2c 2d 2h 3s 3c", 0),
    ],
)
def test_the_first_matching_line_pays(hand, pays):
    assert parse(FORMAT_1, "mine").line_for(PokerHand.parse(hand).strength).pays == pays


def test_the_classic_payoffs():
    assert [line.pays for line in load("classic").lines] == [251, 51, 26, 10, 7, 5, 4, 3, 2, 0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_files_as_windows_editors_save_them(tmp_path, encoding):
    (tmp_path / "t.toml").write_text(FORMAT_1, encoding, newline="\r\n")
    assert load(tmp_path / "t.toml").lines == parse(FORMAT_1, "mine").lines


def test_utf_16_is_named(tmp_path):
    (tmp_path / "t.toml").write_text(FORMAT_1, "utf-16")
    with pytest.raises(PayTableError, match="save it as UTF-8"):
        load(tmp_path / "t.toml")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("two_pair = 2", "unknown key 'two_pair'; use two_pairs"),
        ("Flush = 2", "unknown key 'Flush'; use flush"),
        ("pair = { pay = 2 }", "pair: unknown key 'pay'; use pays"),
        ('pair = { ranks = "A" }', "pair: pays is missing"),
        *(
            (f"pair = {v}", "pair: pays .*whole number")
            for v in ["-1", "1.5", "nan", "true", '"2"']
        ),
        ("pair = 1000000001", "pair: .* 1,000,000,000"),
        ('pair = { pays = 1, ranks = "J X" }', "pair: ranks: 'X' is not a rank; list them"),
        ('pair = { pays = 1, ranks = "" }', "pair: ranks is ''"),
        ("pair = { pays = 1, kickers = [2] }", r"pair: kickers is \[2\]"),
        ('flush = { pays = 1, kickers = "2" }', "flush: .* remove kickers"),
        ("pair = 1\npair = 2", "line 2, 'pair = 2'.* each hand once"),
        ("pair: 1", "line 1, 'pair: 1'"),
        ("", "has 0 payoffs"),
        pytest.param("pair = " + "9" * 5000, "holds a number too long", id="long number"),
        pytest.param("pair = " + "[" * 50_000, "holds .* too deep", id="deep brackets"),
        pytest.param("#" * 100_001, "is longer than the limit", id="long file"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_fix(text, message):
    with pytest.raises(PayTableError, match=f"^mine.toml: {message}"):
        parse(text, "mine.toml")


@given(st.dictionaries(st.sampled_from(Category), st.integers(0, 10**9), min_size=1))
def test_any_payoffs_read_back(payoffs):
    table = parse("\n".join(f"{kind.key} = {pays}" for kind, pays in payoffs.items()), "mine")
    assert {line.category: line.pays for line in table.lines} == dict.fromkeys(
        Category, 0
    ) | payoffs


@given(st.integers(0, len(FORMAT_1)), st.integers(0, 9), st.text('[]{}=",.\n 1Ax') | st.text())
def test_any_damage_is_read_or_refused(start, length, junk):
    try:
        table = parse(FORMAT_1[:start] + junk + FORMAT_1[start + length :], "mine")
    except PayTableError:
        return
    assert {line.category for line in table.lines if not line.condition} == set(Category)
