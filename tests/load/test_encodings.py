"""A file that is not Unicode is Windows-1252, unless its author names another encoding."""

import re

import pytest

from tests.load.helpers import cards, loaded, only, problems, read_deck

OTHERS = [
    ("Příliš žluťoučký kůň", "cp1250"),
    ("Způsobí 3 zranění", "cp1250"),
    ("Огненный шар наносит урон", "cp1251"),
    ("Kılıç al", "cp1254"),
    ("Meč", "cp1250"),
    ("Щит", "cp1251"),
    ("Огненный шар наносит урон", "koi8-r"),
    ("Σπαθί", "cp1253"),
    ("חרב", "cp1255"),
]


WESTERN = ["2×3", "café", "£5 ½", "it’s – “so”", "naïve", "5 €", "¡Señor!", "Größe", "Ægir", "Déjà vu"]
# Alone in a file, each of these is as likely to be in another encoding.
DOUBTFUL = {"£5 ½", "naïve", "Déjà vu"}


@pytest.mark.parametrize("text", [*WESTERN, "a +AGE- b", "C++-"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_released_encodings_need_no_name(tmp_path, text, encoding):
    more = "Torch,Light the room and see what is there.\n" if encoding == "cp1252" and text in DOUBTFUL else ""
    assert cards(tmp_path / "a.csv", f"name,text\nRope,{text}\n{more * 2}".encode(encoding))[0]["text"] == text


@pytest.mark.parametrize(("text", "encoding"), [*OTHERS, *((text, "cp1252") for text in sorted(DOUBTFUL))])
def test_a_file_that_may_be_in_another_encoding_is_refused_until_it_is_named(tmp_path, text, encoding):
    data = f"name,text\nRope,{text}\n".encode(encoding)
    found = only(read_deck(tmp_path / "a.csv", data)[1])
    assert found.place.line == 2 and "--encoding" in found.hint and "windows-1252" in found.hint
    assert cards(tmp_path / "a.csv", data, encoding=encoding)[0]["text"] == text


@pytest.mark.parametrize(("text", "encoding"), [OTHERS[1], OTHERS[2]])
@pytest.mark.parametrize("file", ["entries/card.csv", "rules/a.md"])
def test_the_line_that_the_error_gives_reads_the_file_rightly(tmp_path, text, encoding, file):
    files = {"kinds.yaml": "card: {}", file: f"name,text\nA,{text}\n".encode(encoding)}
    found = only(problems(tmp_path, files))
    line = re.search(r"`(encoding: .*?)`", found.hint)[1]
    assert text in found.place.source
    assert text in repr(loaded(tmp_path, files | {"game.yaml": f"format: 1\ntitle: T\n{line}"}))


def test_a_file_that_is_only_partly_utf_8_is_refused(tmp_path):
    data = "name,text\nÉpée,Dégâts à l’arrêt\n".encode() + "Café,x\n".encode("cp1252")
    assert "UTF-8" in only(read_deck(tmp_path / "a.csv", data)[1]).hint


def test_a_game_names_the_encoding_of_its_files_that_are_not_unicode(tmp_path):
    files = {
        "game.yaml": "format: 1\ntitle: Kůň a meč\nencoding: windows-1250\n".encode("cp1250"),
        "kinds.yaml": "card: {name: Věc}",
        "entries/card.csv": "name,text\nMeč,Způsobí\n".encode("cp1250"),
    }
    game = loaded(tmp_path, files)
    assert (game.title, game.kinds["card"].name, game.entries["card"]["mec"].text.plain) == (
        "Kůň a meč",
        "Věc",
        "Způsobí",
    )


@pytest.mark.parametrize("name", ["czech", "rot13", "zlib"])
def test_an_unknown_encoding(tmp_path, name):
    assert only(problems(tmp_path, {"game.yaml": f"format: 1\ntitle: T\nencoding: {name}"})).place.line == 3
