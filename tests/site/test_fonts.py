"""A subset is a modified font, so it may not go by a name that the font's licence reserves."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont

from generator.model.look import bundled_fonts
from generator.outputs.site.subset import Subset
from tests.site.making import made
from tests.support import write_game

COPYRIGHT, TRADEMARK, LICENCE, LICENCE_ADDRESS = NOTICES = (0, 7, 13, 14)


def names(font):
    """Every record of the name table, other than the notices that must stay."""
    return [str(record) for record in font["name"].names if record.nameID not in NOTICES]


def test_no_shipped_font_file_has_its_originals_name(sites):
    shipped = [TTFont(path) for path in sites.glob("*/assets/*.woff2")]
    assert any("Reserved Font Name" in font["name"].getDebugName(COPYRIGHT) for font in shipped)
    taken = {"Bitstream", "Vera", "Arev", *(font.family.split()[0] for font in bundled_fonts())}
    for font in shipped:
        assert font["name"].getBestFamilyName()
        assert [name for name in names(font) if any(word in name for word in taken)] == []


@pytest.mark.parametrize("font", bundled_fonts(), ids=lambda font: font.path.stem)
def test_a_subset_of_a_bundled_font_keeps_its_notices(font):
    subset, whole = TTFont(io.BytesIO(Subset(font, "1a").run())), font.opened()
    assert [name for name in names(subset) if font.family.split()[0] in name] == []
    assert subset["name"].getDebugName(COPYRIGHT)
    for notice in NOTICES:
        assert subset["name"].getDebugName(notice) == whole["name"].getDebugName(notice)


def postscript_font():
    """It draws an umbrella as a triangle. Nothing in it says that its name is reserved."""
    pen = T2CharStringPen(600, None)
    pen.moveTo((0, 0))
    pen.lineTo((600, 0))
    pen.lineTo((300, 600))
    pen.closePath()
    builder, glyphs = FontBuilder(1000, isTTF=False), [".notdef", "umbrella"]
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap({ord("☂"): "umbrella"})
    about = {"FullName": "Drizzle Regular", "FamilyName": "Drizzle"}
    builder.setupCFF("Drizzle-Regular", about, {name: pen.getCharString() for name in glyphs}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    named = {"familyName": "Drizzle", "styleName": "Regular", "psName": "Drizzle-Regular", "copyright": "By nobody"}
    builder.setupNameTable(named)
    builder.setupOS2()
    builder.setupPost()
    builder.save(buffer := io.BytesIO())
    return buffer.getvalue()


def test_a_games_own_font_is_renamed_and_browsers_still_take_it(phone, tmp_path):
    game = {"game.yaml": "format: 1\ntitle: Rain ☂\nfonts: [own.otf]\n", "own.otf": postscript_font()}
    files, _ = made(write_game(tmp_path / "rain", game))
    fonts = [TTFont(io.BytesIO(data)) for path, data in files.items() if path.endswith(".woff2")]
    (own,) = (font for font in fonts if "CFF " in font)
    assert own["name"].getDebugName(COPYRIGHT) == "By nobody"
    assert [name for name in names(own) if "Drizzle" in name] == []
    assert b"Drizzle" not in own.reader["CFF "]

    for path, data in files.items():
        (tmp_path / "site" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / path).write_bytes(data)
    tab = phone((tmp_path / "site/index.html").as_uri())
    loaded = "() => Promise.all([...document.fonts].map((font) => font.load().then(() => font.family)))"
    assert "Drizzle" in "".join(tab.evaluate(loaded))
