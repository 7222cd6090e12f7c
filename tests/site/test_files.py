"""What can be told from the files alone."""

import io
import json
import re
import subprocess
import sys
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from generator.outputs.site.games import games_page
from tests.site import awkward
from tests.site.making import made
from tests.site.modules import data_in
from tests.support import DATA, ROOT, edit, rulepress, tree, write_game


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.tags, self.meta, self.text = Counter(), [], Counter(), {}, ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        found = dict(attributes)
        self.tags[tag] += 1
        assert not any(name.startswith("on") for name in found)
        self.ids.update([found["id"]] if "id" in found else [])
        self.links += [found[name] for name in ("href", "src") if name in found]
        if tag == "meta":
            self.meta[found.get("property") or found.get("name")] = found.get("content")

    def handle_data(self, data):
        self.text += data


def broken_links(folder):
    documents = {path: Document(path) for path in folder.rglob("*.html")}
    broken = []
    for path, document in documents.items():
        assert max(document.ids.values(), default=1) == 1, (path, document.ids.most_common(1))
        for link in set(document.links):
            address = urlsplit(urljoin(path.as_uri(), link))
            if address.scheme in ("http", "https", "data"):
                continue
            # In the single file, a page's settings follow its id.
            target, anchor = Path(unquote(address.path)), unquote(address.fragment.partition("?")[0])
            is_inside = address.scheme == "file" and target.is_relative_to(folder) and target.is_file()
            if not is_inside or (anchor and anchor not in documents[target].ids):
                broken.append((path.name, link))
    return broken


def test_every_link_and_anchor_leads_somewhere(sites):
    assert len(list(sites.rglob("*.html"))) > 400
    assert broken_links(sites) == []


def test_every_pdf_is_linked_and_every_link_has_its_pdf(lighthouse_output):
    game = lighthouse_output / "lighthouse"
    linked = {link for link in Document(game / "downloads.html").links if link.endswith(".pdf")}
    assert linked == {path.relative_to(game).as_posix() for path in game.rglob("*.pdf")} != set()
    assert broken_links(lighthouse_output) == []


def test_search_and_previews_know_only_real_addresses(sites):
    for game in (sites / awkward.ID, sites / "power-grab"):
        search, previews = (data_in((game / f"assets/{name}.js").read_text("utf-8")) for name in ("search", "previews"))
        for address in {*(place["address"] for place in search["places"]), *previews}:
            page, _, anchor = map(unquote, address.partition("#"))
            assert not anchor or f'id="{anchor}"' in (game / page).read_text("utf-8")
            assert (game / page).is_file()


@pytest.mark.parametrize("name", ["power-grab", "super-action-now"])
def test_every_page_has_a_title_a_description_and_the_notice(sites, name):
    game = json.loads((sites / name / "game.json").read_text("utf-8"))
    for path in (*(sites / name).glob("*.html"), *(sites / name).glob("r*/*.html"), sites / "index.html"):
        document = Document(path)
        assert game["notice"] in document.text
        assert game["credits"]["original"] in document.links
        assert document.meta["description"]
        assert path.parent == sites or document.meta["og:title"]


def test_markup_stays_text(sites):
    for path in (sites / "index.html", *(sites / awkward.ID).rglob("*.html")):
        document = Document(path)
        assert f"Notice {awkward.MARKUP}" in document.text
        assert not {"x", "y"} & {*document.links, *document.ids}
        assert not any(link.startswith("javascript") for link in document.links)


def test_secrets_are_nowhere(sites):
    files = tree(sites / awkward.ID)
    assert not [(name, secret) for name, data in files.items() for secret in awkward.SECRETS if secret.encode() in data]
    assert b"Toledo" in files["entries/épée/éclair.html"]
    # Only secret fields point to this entry, so a mention would give them away.
    assert "Mentionné dans".encode() not in files["entries/épée/plain.html"]
    assert "Mentionné dans".encode() in files["entries/épée/trap.html"]
    assert json.loads(files["game.json"])["entries"]["épée"]["éclair"]["fields"] == {
        "text": f"A flash ☂. See Trap {awkward.MARKUP}.",
        "length": "Short",
        "maker": {"town": "Toledo"},
    }


def test_an_entry_lists_where_it_is_mentioned(sites):
    assert (
        "../../rules/the-night.html#spending-oil"
        in Document(sites / "lighthouse/entries/move/sound-the-horn.html").links
    )
    mentions = set(Document(sites / "lighthouse/rolls/watch.html").links)
    assert {"../rules/the-night.html#standing-watch", "../entries/move/trim-the-wick.html"} <= mentions


def test_the_index_files_names_by_their_first_letter(sites):
    index = (sites / awkward.ID / "a-z.html").read_text("utf-8")
    assert "Éclair" in index.split('id="E"')[1].split("<h2")[0]
    assert "foghorn" in Document(sites / "lighthouse/a-z.html").text


def test_a_roll_without_an_explorer_has_a_page_but_is_not_listed(sites):
    game = sites / awkward.ID
    assert "Unlisted" in Document(game / "rolls/hidden.html").text
    for name in ("index.html", "odds.html", "a-z.html"):
        assert "Unlisted" not in Document(game / name).text


def test_game_json_holds_resolved_content(sites):
    game = json.loads((sites / "lighthouse/game.json").read_text("utf-8"))
    horn = game["entries"]["move"]["sound-the-horn"]
    assert (horn["fields"]["cost"], horn["aliases"], horn["page"]) == (
        3,
        ["foghorn"],
        "entries/move/sound-the-horn.html",
    )
    assert game["tables"]["night"]["rows"][0]["range"] == {"min": None, "max": 6}
    assert game["rolls"]["watch"]["inputs"]["nerve"]["choices"] == [-1, 0, 1, 2, 3]
    assert "the light holds 72% of the time" in game["chapters"][0]["sections"][1]["text"]


def test_credits_name_icon_authors_and_carry_font_licences(sites):
    text = Document(sites / "lighthouse/credits.html").text
    assert "Delapouite" in text
    assert "Literata" in text
    assert "SIL OPEN FONT LICENSE" in text


def test_the_fallback_font_is_there_only_when_needed(sites):
    assert '@font-face {\n  font-family: "DejaVu' in (sites / awkward.ID / "assets/site.css").read_text("utf-8")
    assert '@font-face {\n  font-family: "DejaVu' not in (sites / "lighthouse/assets/site.css").read_text("utf-8")


def test_a_games_own_font_is_cut_down_and_a_damaged_one_is_named(tmp_path):
    font = TTFont(ROOT / "fonts/DejaVuSans-Regular.ttf", lazy=True)
    for record in font["name"].names:
        record.string = "Own"
    font.save(whole := io.BytesIO())
    files = {"game.yaml": "format: 1\ntitle: Rain ☂\nfonts: [own.ttf]\n", "own.ttf": whole.getvalue()}
    site, _ = made(write_game(tmp_path / "rain", files))
    (name,) = re.findall(r'"Own";[^}]*url\("(.*?)"', site["assets/site.css"].decode())
    assert set(TTFont(io.BytesIO(site[f"assets/{name}"])).getBestCmap()) == {ord("☂")}

    table = TTFont(whole, lazy=True).reader.tables["glyf"]
    whole.getbuffer()[table.offset : table.offset + table.length] = b"\x7f" * table.length
    write_game(tmp_path / "rain", files | {"own.ttf": whole.getvalue()})
    done = rulepress("build", tmp_path / "rain", "--only", "site", "-o", tmp_path / "out", status=1)
    assert "`own.ttf` is damaged" in done.stderr


def test_the_home_screen_icon_is_the_emblem_on_the_games_colour(sites):
    manifest = json.loads((sites / "lighthouse/manifest.webmanifest").read_text("utf-8"))
    with Image.open(sites / "lighthouse" / manifest["icons"][0]["src"]) as icon:
        assert icon.size == (512, 512)
        (_, ink), (_, ground) = sorted(icon.convert("RGB").getcolors())[-2:]
    assert (ground, ink) == ((0x1F, 0x4E, 0x79), (255, 255, 255))


def test_a_cold_build_gives_the_same_bytes(sites, tmp_path):
    rulepress("build", awkward.write(tmp_path), "--only", "site", "--no-cache", "-o", tmp_path / "out")
    assert tree(tmp_path / "out" / awkward.ID) == tree(sites / awkward.ID)


def test_a_preview_has_no_worker_and_no_single_file(sites):
    files, _ = made(DATA / "lighthouse")
    assert set(tree(sites / "lighthouse")) - set(files) == {"sw.js", "lighthouse-offline.html"}
    assert not any(b"sw.js" in data or b"-offline.html" in data for data in files.values())


def test_a_changed_cost_changes_every_page_that_shows_it(sites, lighthouse):
    edit(lighthouse / "entries/move.yaml", "cost: 3", "cost: 4")
    files, _ = made(lighthouse)
    assert b"costs 4 oil" in files["rules/the-night.html"]
    assert b"<b>4</b>" in files["entries/move/sound-the-horn.html"]


def test_templates_can_be_replaced(sites):
    own = ("site/pages/glossary.html", "<h1>My {{ title }}</h1>"), ("site/css/print.css", ".mine{}")
    files, _ = made(DATA / "lighthouse", templates=own)
    assert b"My Glossary" in files["glossary.html"]
    assert b".mine{}" in files["assets/site.css"]


def test_a_replaced_script_that_exports_nothing_is_warned_of():
    own = ("site/js/cards.js", "let cards;"), ("site/js/paper.js", "exports.open = () => {};"), ("site/js/main.js", "")
    _, messages = made(DATA / "lighthouse", templates=own)
    (message,) = (one for one in messages if "exports nothing" in one)
    assert "site/js/cards.js" in message


def test_a_game_with_only_a_title_has_a_sound_site(tmp_path):
    rulepress("build", write_game(tmp_path / "bare", {}), "--only", "site", "-o", tmp_path / "out")
    assert broken_links(tmp_path / "out") == []


def test_a_page_does_not_grow_with_the_number_of_chapters(tmp_path):
    def middle_page(count):
        chapters = {f"rules/{n:03}-part{n:03}.md": f"# Part {n:03}\n\nWords.\n" for n in range(count)}
        return made(write_game(tmp_path / str(count), chapters))[0]["rules/part020.html"]

    assert len(middle_page(300)) == len(middle_page(40))


def test_too_many_combinations_warn_and_hold_an_input(tmp_path):
    rolls = """
        big:
          name: Big
          inputs:
            a: {type: integer, min: 1, max: 900, default: 7}
            b: {type: integer, min: 1, max: 3}
          score: a + b
    """
    files, messages = made(write_game(tmp_path, {"rolls.yaml": rolls}))
    assert any("holds `a` at the default" in message for message in messages)
    assert re.findall(rb'name="in-(\w)" value="(\d+)"', files["rolls/big.html"]) == [
        (b"a", b"7"),
        *((b"b", value) for value in (b"1", b"2", b"3")),
    ]


def test_the_list_of_games_passes_over_a_strangers_json(sites):
    game = json.loads((sites / "lighthouse/game.json").read_text("utf-8"))
    assert games_page([{"id": "other", "theme": 3}, game]) == games_page([game])


def test_the_site_does_not_import_weasyprint():
    code = "import sys, generator.outputs.site; sys.exit('weasyprint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
