"""`check` and `odds`, as a user runs them."""

import json
import subprocess
import sys
from fractions import Fraction

import pytest
from click.testing import CliRunner

from generator.cli import rulepress as command
from tests.support import DATA, ROOT, edit, rulepress, tree


def run(*arguments, status=0):
    result = CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_the_shipped_games_are_clean():
    assert "0 errors, 0 warnings" in run("check", "--strict", "power-grab", "super-action-now").stdout


def test_check_writes_nothing_and_lists_errors_as_json(lighthouse):
    assert run("check", "--json", lighthouse).stdout == "[]\n"
    edit(lighthouse / "entries/move.yaml", "cost: 3", "cots: 3")
    before = tree(lighthouse.parent)
    done = rulepress("check", "--json", cwd=lighthouse, status=1)
    place = {"file": "entries/move.yaml", "line": 12, "column": 3}
    assert json.loads(done.stdout) == [
        place | {"severity": "error", "message": "unknown key `cots`", "hint": "Did you mean `cost`?"}
    ]
    assert tree(lighthouse.parent) == before


def test_a_warning_fails_only_a_strict_check(lighthouse):
    edit(lighthouse / "entries/move.yaml", "Once a night.", "roll #1 die")
    done = run("check", lighthouse)
    assert "became a comment" in done.stderr and "0 errors, 1 warning" in done.stdout
    run("check", "--strict", lighthouse, status=1)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["check", "power-garb"], "power-grab"),
        (["check", DATA], "no game.yaml"),
        (["check", "--stirct"], "--strict"),
        (["odds", "--game", DATA / "lighthouse", "wacth"], "`watch`"),
        (["odds", "--game", DATA / "lighthouse", "watch", "nerve=9"], "from -1 to 3"),
    ],
)
def test_wrong_usage_is_status_2(arguments, said):
    assert said in run(*arguments, status=2).stderr


@pytest.mark.parametrize("arguments", [["check"], ["odds", "2d6"], ["odds", "--game", "power-grab", "action"]])
def test_no_pdf_library_is_imported(arguments):
    line = [sys.executable, "-X", "importtime", "-m", "generator", *arguments]
    imports = subprocess.run(line, capture_output=True, encoding="utf-8", check=True, cwd=ROOT).stderr
    assert "generator.dice" in imports
    assert not [name for name in ("weasyprint", "pikepdf", "pypdfium2", "jinja2") if name in imports]


def test_letter_case_does_not_matter():
    assert run("odds", "5D20", "--json").stdout == run("odds", "5d20", "--json").stdout


def test_a_comparison_is_of_the_total_and_says_so():
    said = run("odds", "5d20>=5").output
    assert "total" in said and "5d20cs>=5" in said
    assert json.loads(run("odds", "5d20>=5", "--json").stdout)["scores"] == {"1": "1"}


@pytest.mark.parametrize(("typed", "spellings"), [("4d6k3", ["kh3", "kl3"]), ("2d6r1", ["ro", "rr"])])
def test_ambiguous_notation_is_refused_with_both_spellings(typed, spellings):
    said = run("odds", typed, status=1).stderr
    assert all(typed[:3] + spelling in said for spelling in spellings)


def test_explosions_say_what_was_cut_off():
    assert 0 < Fraction(json.loads(run("odds", "3d6!", "--json").stdout)["truncated"]) < Fraction(1, 10**6)
    assert "cut off" in run("odds", "3d6!").stdout


@pytest.mark.parametrize("typed", ["1d1!", "1d6rr<7", "1d0", "1d6/0", "999999d999999"])
def test_impossible_dice_are_refused_at_their_character(typed):
    done = run("odds", typed, status=1)
    assert done.stderr.startswith("error: ") and f"{typed}\n" in done.stderr and "^" in done.stderr
    assert not done.stdout


def test_a_rare_result_reads_neither_0_nor_100():
    said = run("odds", "5d20cs>=5 > 0").stdout
    assert [line.split()[1] for line in said.splitlines() if line.split()[:1] in (["0"], ["1"])] == ["0.03%", "99.97%"]


def test_a_games_roll_as_json():
    assert json.loads(run("odds", "--game", DATA / "lighthouse", "watch", "nerve=-1", "--json").stdout)["outcomes"] == {
        "miss": "7/12",
        "hit": "1/3",
        "strong-hit": "1/12",
    }
