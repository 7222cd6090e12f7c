"""The examples in the page on extending work as they stand, each as one new file and one line in a list."""

import json
import os
import re
import shutil

from tests import pdfs
from tests.authoring.manual import examples
from tests.support import ROOT, rulepress, write_game

LISTS = {
    "roster": "generator/load/resolve/prose/blocks/__init__.py",
    "percent": "generator/load/content/field_types/__init__.py",
    "names": "generator/outputs/parts.py",
}
GAME = {
    "kinds.yaml": "hero: {fields: {luck: percent}}\nfoe: {}",
    "entries/hero.yaml": "a: {name: Ann, luck: 40}\nb: {name: Bo, luck: 5}",
    "entries/foe.yaml": "c: {name: Cur}\nz: {name: Zqtraitor, audience: gm}",
    "rules/cast.md": "# Cast\n\n```roster\nhero\n```\n\n```roster\nfoe\n```\n\nLuck is {{ hero.a.luck }}.",
}


def extended(folder):
    shutil.copytree(ROOT / "generator", folder / "generator")
    for name in ("templates", "fonts"):
        (folder / name).symlink_to(ROOT / name)
    for code in examples("extending.md", "python"):
        path = code.partition("\n")[0].removeprefix("# ")
        (folder / path).write_text(code, "utf-8")
        module = path.removesuffix(".py").replace("/", ".")
        name = module.rpartition(".")[2]
        listing = folder / LISTS[name]
        text = re.sub(r"( in \()", rf"\1{name.upper()}, ", listing.read_text("utf-8"), count=1)
        listing.write_text(f"from {module} import {name.upper()}\n{text}", "utf-8")
    return folder


def test_the_examples_reach_the_book_the_site_and_the_output(tmp_path):
    code, game = extended(tmp_path / "code"), write_game(tmp_path / "game", GAME)
    rulepress("build", game, "--paper", "a4", cwd=code, env=os.environ | {"PYTHONPATH": str(code)})
    out = code / "output/game"
    for text in (pdfs.text(out / "rulebook-a4.pdf"), (out / "rules/cast.html").read_text("utf-8")):
        assert "Ann, Bo" in text and "Luck is 40%." in text and "Zqtraitor" not in text
    assert (out / "names.txt").read_text("utf-8") == "Ann\nBo\nCur"
    assert json.loads((out / "game.json").read_bytes())["kinds"]["hero"]["fields"]["luck"]["type"] == "percent"
