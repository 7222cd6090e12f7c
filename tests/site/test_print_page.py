"""The Print page says how the PDFs that were really made should be printed."""

import re
import shutil

import pypdfium2
import pytest

from tests.site.accessibility import violations
from tests.site.making import made
from tests.support import rulepress, write_game

FILES = {
    "kinds.yaml": """
        spy:
          name: Spy
          plural: Spies
          fields:
            boss: {type: ref, kind: spy, secret: true, required: false}
            debts: {type: list, of: {type: text}, secret: true, required: false}
    """,
    "entries/spy.yaml": "ann: {name: Ann, copies: 10, boss: bo, debts: [Rent]}\nbo: {name: Bo}\n",
    "prints.yaml": """
        decks:
          spies: {name: Spies, entries: [spy], back: {title: Spy}}
        sheets:
          badge: {name: Badge, filled: spy, panels: [{rows: [[{label: Name, from: name}]]}]}
          orders: {name: Orders, audience: players, filled: spy, panels: [{rows: [[{label: Boss, from: boss.name}]]}]}
          bills:
            name: Bills
            audience: players
            filled: spy
            panels: [{each: debts, rows: [[{label: Debt, from: name}]]}]
        slips:
          bosses: {name: Bosses, entries: [spy], inside: boss, audience: players}
    """,
}


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("printed") / "spies", FILES)


@pytest.fixture(scope="module")
def built(game):
    rulepress("build", game, "--flip", "short", "-o", game.parent / "out")
    return game.parent / "out" / "spies"


def advice(folder):
    """What stands beside each file."""
    files = re.findall(
        r'<dl class="how">(.*?)</dl>\s*<a [^>]*href="(.*?)"', (folder / "downloads.html").read_text("utf-8"), re.S
    )
    return {path: dict(re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", lines)) for lines, path in files}


def pages(path):
    with pypdfium2.PdfDocument(path) as document:
        return len(document)


def test_each_file_has_its_sheets_sides_scale_and_stock(built):
    found = advice(built)
    assert set(found) == {path.relative_to(built).as_posix() for path in built.rglob("*.pdf")}
    assert found["decks/spies-a4.pdf"] == {
        "Sheets": "2",
        "Sides": "Two-sided, flip on the short edge",
        "Scale": "Actual size (100%)",
        "Stock": "Card, 250 to 300 gsm",
        "Then": "Cut from cross to cross",
    }
    assert "short edge" in found["rulebook-booklet-letter.pdf"]["Sides"]
    assert (found["handouts/badge-filled-a4.pdf"]["Sheets"], found["handouts/badge-a4.pdf"]["Sides"]) == (
        "2",
        "One-sided",
    )
    for path, lines in found.items():
        sides = 1 if lines["Sides"] == "One-sided" else 2
        assert int(lines["Sheets"]) == -(-pages(built / path) // sides), path


def test_pdfs_from_an_earlier_build_are_described_as_they_were_made(game, built, tmp_path):
    output = shutil.copytree(built.parent, tmp_path / "out")
    assert "Print page" in rulepress("build", game, "--only", "decks", "--layout", "fold", "-o", output).stderr
    (output / "spies/handouts/badge-a4.pdf").write_text("Not a PDF any more.")
    rulepress("build", game, "--only", "site", "-o", output)
    found = advice(output / "spies")
    deck = found["decks/spies-a4.pdf"]
    assert (deck["Sheets"], deck["Sides"]) == (str(pages(output / "spies/decks/spies-a4.pdf")), "One-sided")
    assert "160 gsm" in deck["Stock"]
    assert "glue" in deck["Then"]
    assert "Sheets" not in found["handouts/badge-a4.pdf"]


def offered(tab):
    links = "() => [...document.querySelectorAll('.file a')].map((link) => [link.href, link.checkVisibility()])"
    return [address.rpartition("/")[2] for address, is_shown in tab.evaluate(links) if is_shown]


@pytest.mark.parametrize(("locale", "paper", "other"), [("fr-CA", "letter", "a4"), ("en-GB", "a4", "letter")])
def test_the_paper_follows_the_readers_locale_until_they_choose(phone, built, locale, paper, other):
    def papers():
        return sorted({name.rpartition("-")[2] for name in offered(tab)})

    tab = phone((built / "downloads.html").as_uri(), locale)
    tab.until(papers, [f"{paper}.pdf"])
    tab.click(f".option:has([value={other}])")
    tab.reload()
    tab.until(papers, [f"{other}.pdf"])


def test_a_file_with_secrets_is_behind_a_warning(phone, built):
    tab = phone((built / "downloads.html").as_uri())
    assert tab.texts("li:has(.warning) b") == ["Orders, filled in", "Bills, filled in", "Bosses"]
    assert {"badge-filled-a4.pdf", "orders-a4.pdf"} <= set(offered(tab))
    assert "bosses-a4.pdf" not in offered(tab)
    tab.click("li:last-child summary")
    tab.until(lambda: "bosses-a4.pdf" in offered(tab))


def test_the_page_passes_axe_and_offers_every_paper_without_javascript(visit, built):
    assert violations(visit((built / "downloads.html").as_uri(), width=360)) == []
    page = visit((built / "downloads.html").as_uri(), java_script_enabled=False)
    assert page.locator('a[href^="decks/"]:visible').count() == 2
    assert page.locator('a[href*="bosses"]:visible').count() == 0


def test_past_itchs_thousand_files_the_build_names_the_single_file(tmp_path):
    def build(count):
        entries = "".join(f"e{number}: {{name: E{number}}}\n" for number in range(count))
        files = {"kinds.yaml": "thing: {name: Thing, plural: Things}\n", "entries/thing.yaml": entries}
        return made(write_game(tmp_path / "big", files), preview=False)

    others = len(build(1)[0]) - 1
    files, messages = build(1000 - others)
    assert (len(files), messages) == (1000, [])
    (message,) = build(1001 - others)[1]
    assert "1,001 files" in message
    assert "upload big/big-offline.html instead" in message
