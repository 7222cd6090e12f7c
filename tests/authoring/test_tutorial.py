"""Follows the tutorial from top to bottom, taking every step from its own words."""

import contextlib
import re
import shlex
import shutil

import zxingcpp

from tests import pdfs
from tests.authoring import manual
from tests.authoring.previews import serve
from tests.authoring.running import run
from tests.support import edit

NAME = r"`([^`]+)`"


def steps():
    """Each fenced block with the prose before it and, for a command, the output shown after it."""
    text = manual.page("tutorial.md")
    blocks = list(manual.FENCE.finditer(text))
    for before, block, after in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        prose = " ".join(text[before.end() if before else 0 : block.start()].split())
        shown = after["code"] if after and after["language"] == "text" else ""
        yield prose, block["language"], block["code"], shown


def test_the_tutorial_leads_to_a_deck_and_a_site(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with contextlib.ExitStack() as running:
        for prose, language, code, shown in steps():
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
                with (tmp_path / name).open("a" if "end" in verb else "w", encoding="utf-8") as file:
                    file.write(code)
        assert "Sausages" in preview.get("/_preview/decks/loot.html").pictures, preview.said()

    assert "The dog wants them back." in pdfs.text(tmp_path / "loot.pdf")
    assert pdfs.page_sizes(tmp_path / "loot-draft.pdf") == [(215.9, 279.4)]
    output = tmp_path / "output" / "fox-raid"
    promised = re.findall(r"`([\w/-]+\.(?:pdf|html))`", manual.section("tutorial.md", "7. Sign it and build it"))
    assert len(promised) == 6 and all((output / name).is_file() for name in promised)
    assert "Miss your roll" in pdfs.text(output / "decks/tricks-a4.pdf")
    # 147 of the 216 throws of three dice have a best two of 8 or more.
    assert "you swoop 68% of the time" in pdfs.text(output / "rulebook-a4.pdf")
    assert "68%" in (output / "rules/the-larder.html").read_text("utf-8")
    (code,) = zxingcpp.read_barcodes(pdfs.images(output / "handouts/quick-reference-a4.pdf", 200)[0])
    assert code.text == "https://example.org/fox-raid/"
