"""One mistake gives one message, at its place, with a hint. The cases are in mistakes.txt."""

from pathlib import Path

import pytest

from tests.load.helpers import loaded, problems
from tests.support import edit

CASES = [case.splitlines() for case in Path(__file__).with_name("mistakes.txt").read_text("utf-8").split("\n=== ")[1:]]
UNSEEN = str.maketrans("⏎⇥⍽", "\n\t\xa0")


def apply(folder, changes):
    """Make the changes, and return the places that they mark."""
    changed = set()
    for change in changes:
        name, old, new = change.translate(UNSEEN).split(" | ")
        changed.add(path := folder / name)
        if old:
            edit(path, old, new)
        else:
            path.parent.mkdir(exist_ok=True)
            path.write_text(new, "utf-8")
    places = []
    for path in sorted(changed, key=str):
        text = path.read_text("utf-8")
        for number, line in enumerate(text.split("\n"), 1):
            places += [(str(path), number, line.index("‸") + 1)] if "‸" in line else []
        path.write_text(text.replace("‸", ""), "utf-8")
    return places


@pytest.mark.parametrize("case", CASES, ids=[case[0] for case in CASES])
def test_a_mistake_is_reported_once_at_its_place(lighthouse, case):
    places = apply(lighthouse, [line[2:] for line in case[1:] if line.startswith("@")])
    found = problems(lighthouse)
    shown = "\n".join(map(str, found))
    assert [(one.place.file, one.place.line, one.place.column) for one in found] == places, shown
    for one, expected in zip(found, (line for line in case[1:] if not line.startswith("@")), strict=True):
        severity, _, rest = expected.partition(": ")
        message, hint = rest.split(" | ")
        assert one.severity == severity and message in one.message and hint in one.hint, shown


def test_a_message_shows_the_line_with_a_caret(lighthouse):
    edit(lighthouse / "entries/move.yaml", "cost: 3", "cots: 3")
    assert str(problems(lighthouse)[0]).splitlines() == [
        "error: unknown key `cots`",
        f"  --> {lighthouse / 'entries/move.yaml'}:12:3",
        "  12 |   cots: 3",
        "     |   ^",
        "  hint: Did you mean `cost`?",
    ]


def test_omit_keeps_a_field_off_the_card_without_a_warning(lighthouse):
    edit(lighthouse / "kinds.yaml", "body: [text, limit]", "omit: [limit]")
    kind = loaded(lighthouse).kinds["move"]
    assert "limit" not in kind.slots.body and "text" in kind.slots.body
    assert "limit" in kind.listed_fields
