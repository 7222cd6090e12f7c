"""Follows the worked examples from top to bottom, taking every step from their own words."""

import contextlib
import re
import shlex
import shutil

import openpyxl
import zxingcpp

from tests import pdfs
from tests.authoring import manual
from tests.authoring.previews import serve
from tests.authoring.running import run
from tests.support import edit

NAME = r"`([^`]+)`"


def steps(text):
    """Each fenced block with the prose before it and, for a command, the output shown after it."""
    blocks = list(manual.FENCE.finditer(text))
    for before, block, after in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        prose = " ".join(text[before.end() if before else 0 : block.start()].split())
        shown = after["code"] if after and after["language"] == "text" else ""
        yield prose, block["language"], block["code"], shown


@contextlib.contextmanager
def following(text, tmp_path):
    """Takes every step, and gives the preview if one was started."""
    preview = None
    with contextlib.chdir(tmp_path), contextlib.ExitStack() as running:
        for prose, language, code, shown in steps(text):
            for name, old, new in re.findall(f"In {NAME}, change {NAME} to {NAME}", prose):
                edit(tmp_path / name, old, new)
            for source, target in re.findall(f"Copy {NAME} to {NAME}", prose):
                shutil.copy(tmp_path / source, tmp_path / target)
            if language == "sh":
                program, *arguments = shlex.split(code)
                assert program == "rulepress"
                if arguments[0] == "serve":
                    preview = running.enter_context(serve(*arguments[1:], cwd=tmp_path))
                    continue
                done = run(*arguments, status=int(shown.startswith("error")))
                assert all(line in done.stdout + done.stderr for line in shown.splitlines()), done.stderr + done.stdout
                assert "warning:" not in done.stderr
            elif language != "text":
                verb, name = re.findall(f"(?i)(save this as|add this to the end of) {NAME}", prose)[-1]
                (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
                with (tmp_path / name).open("a" if "end" in verb else "w", encoding="utf-8") as file:
                    file.write(code)
        yield preview


def test_working_with_the_files_leads_to_a_deck_and_a_site(tmp_path):
    with following(manual.page("text-files.md"), tmp_path) as preview:
        assert "Sausages" in preview.pictures("decks/loot"), preview.said()

    assert "The dog wants them back." in pdfs.text(tmp_path / "loot.pdf")
    assert pdfs.page_sizes(tmp_path / "loot-draft.pdf") == [(215.9, 279.4)]
    output = tmp_path / "output" / "fox-raid"
    promised = re.findall(r"`([\w/-]+\.(?:pdf|html))`", manual.section("text-files.md", "6. Sign it and build it"))
    assert len(promised) == 6 and all((output / name).is_file() for name in promised)
    assert "Miss your roll" in pdfs.text(output / "decks/tricks-a4.pdf")
    # 147 of the 216 throws of three dice have a best two of 8 or more.
    assert "you swoop 68% of the time" in pdfs.text(output / "rulebook-a4.pdf")
    assert "68%" in (output / "rules/the-larder.html").read_text("utf-8")
    (code,) = zxingcpp.read_barcodes(pdfs.images(output / "handouts/quick-reference-a4.pdf", 200)[0])
    assert code.text == "https://example.org/fox-raid/"


def test_the_same_steps_work_with_the_readers_own_spreadsheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Spell", "Does", "Type", "Cost", "Qty", "Notes"])
    book.active.append(["Fireball", "Deal **3** damage.", "Attack", 2, 3, "too strong?"])
    book.active.append(["Mend", "Heal 1.", "Aid", None, None, None])
    book.save(tmp_path / "loot.xlsx")
    text = manual.page("text-files.md")
    (mapping,) = re.findall("in line with `others`: `(.*?)`", text)
    text = re.sub(r"(?s)```csv.*?```|```text\nColumns used.*?```|```sh\nrulepress serve.*?```", "", text)
    text = text.replace("loot.csv", "loot.xlsx").replace(
        "deck loot.xlsx", "deck loot.xlsx --map name=Spell --map text=Does"
    )
    text = text.replace("    others: ignore\n", f"    others: ignore\n    {mapping}\n")
    text = text.replace("build fox-raid", "build fox-raid --paper a4 --only decks,site")
    with following(text, tmp_path):
        printed = pdfs.text(tmp_path / "output/fox-raid/decks/loot-a4.pdf")
    assert printed.count("Deal 3 damage.") == 3 and "Heal 1." in printed and "too strong" not in printed
    assert "Fireball" in (tmp_path / "output/fox-raid/rules/the-larder.html").read_text("utf-8")


def test_the_examples_of_bringing_a_game_work(tmp_path):
    with following(manual.page("bring-your-game.md"), tmp_path):
        card = pdfs.text(tmp_path / "spells.pdf")
    assert all(words in card for words in ("TIDE", "Casting time 1 action", "Pilot, Witch", "It is soaked until dawn."))
    page = "".join(path.read_text("utf-8") for path in (tmp_path / "output/spells").rglob("undertow.html"))
    assert "Pilot, Witch" in page and "<p>It is soaked until dawn.</p>" in page
    gear = pdfs.text(tmp_path / "output/gear/decks/gear-a4.pdf")
    assert gear.count("Fifty feet, slightly frayed.") == 2 and "Weight 3" in gear and "reprint" not in gear
    book = pdfs.text(tmp_path / "salt-roads.pdf")
    assert "take a scar" in book and "A scar never heals." in book and "harsh" not in book
    site = "".join(path.read_text("utf-8") for path in (tmp_path / "output/salt-roads/rules").rglob("*.html"))
    assert re.search(r'<a [^>]*scars"[^>]*>a scar</a>', site) and "harsh" not in site
    assert "It hunts at dusk" in (tmp_path / "output/salt-roads/entries/beast/grey-wolf.html").read_text("utf-8")
