"""A screen 360 pixels wide, in Chromium and Firefox."""

import re

import pytest

from tests.site.modules import data_in
from tests.support import rulepress, write_game

# What scrolls sideways or leaves the screen, and each word of a heading or a cell that is broken over two lines.
FAULTS = """async () => {
  const page = document.querySelector(".page.current") ?? document.querySelector(".page");
  for (const details of page.querySelectorAll("details")) details.open = true;
  page.offsetWidth;
  await document.fonts.ready;
  await new Promise((done) => setTimeout(done));
  const wide = [document.documentElement, ...page.querySelectorAll(".wide")];
  const faults = wide.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.ariaLabel ?? "the page");
  for (const element of page.querySelectorAll("h1, h2, h3, h4, th, td, .block-title, .chapter-link, .tile-name")) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    while (walker.nextNode()) {
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/[\\p{L}\\d]+/gu)) {
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        const [first, ...rest] = [...range.getClientRects()].filter((box) => box.width);
        if (rest.some((box) => box.top > first.top + first.height / 2)) faults.push(word);
      }
    }
  }
  return faults;
}"""
COLUMNS = ("Weapon", "Encumbrance", "Damage", "Availability", "Reliability", "Manufacturer", "Notes")
FILES = {
    "kinds.yaml": "thing: {name: Thing, plural: Paraphernalia}\n",
    "entries/thing.yaml": f"""
        train: {{name: A Moving Train, text: {"It is very long indeed. " * 60}}}
        bank: {{name: The Walking Bank, text: It walks.}}
        article: {{name: The, text: Only an article.}}
        long: {{name: Geschwindigkeitsbegrenzung, text: Slow down.}}
    """,
    "rules/1-arms.md": f"""
        # Counterrevolutionaries

        See [[train]], [[chapter.later]] and [[chapter.bare]].

        ## Incomprehensibilities abound

        | {" | ".join(COLUMNS)} |
        |{"---|" * len(COLUMNS)}
        | Blunderbuss | Considerable | 3d6 | Everywhere | Questionable | Higginbotham | Frightens horses |

        | Roll | Result |
        |---|---|
        | 1 | Miss |

        {"Words to make the page long. " * 40} Again, [[train]].
    """,
    "rules/2-later.md": "# Later\n\n***\n\nThe opening words.\n",
    "rules/3-bare.md": "# Bare\n\n***\n\n## Beneath\n\nThe first section's words.\n",
}


@pytest.fixture(scope="module")
def cramped(tmp_path_factory):
    """The same game in each theme."""
    folder = tmp_path_factory.mktemp("cramped")
    settings = "format: 1\ntitle: Antidisestablishment\ntheme: {name: %s}\n"
    games = [
        write_game(folder / theme, FILES | {"game.yaml": settings % theme}) for theme in ("comic", "classic", "plain")
    ]
    rulepress("build", *games, "--only", "site", "-o", folder / "out")
    return folder / "out"


@pytest.mark.parametrize("game", ["power-grab", "super-action-now"])
def test_no_table_of_the_shipped_games_scrolls_and_no_word_breaks(phone, sites, game):
    tab, found = phone((sites / game / f"{game}-offline.html").as_uri()), {}
    pages = [path.relative_to(sites / game).with_suffix("").as_posix() for path in (sites / game).glob("[krt]*/*.html")]
    for page in ("index", "contents", "cards", *pages):
        tab.evaluate("(page) => void (location.hash = page)", page)
        tab.until("document.querySelector('.page.current').id", page)
        found[page] = tab.evaluate(FAULTS)
    assert len(pages) > 20
    assert {page: faults for page, faults in found.items() if faults} == {}


def test_long_words_shrink_and_a_wide_table_becomes_labelled_lines(phone, cramped):
    tab = phone("about:blank")
    for theme in ("comic", "classic", "plain"):
        for page in ("index", "contents", "cards", "kinds/thing", "entries/thing/long", "rules/arms"):
            tab.goto((cramped / theme / f"{page}.html").as_uri())
            assert tab.evaluate(FAULTS) == [], (theme, page)
        labels = """() => [...document.querySelectorAll("td")]
          .filter((cell) => getComputedStyle(cell, "::before").content !== "none").map((cell) => cell.dataset.label)"""
        assert tab.evaluate(labels) == list(COLUMNS)
        assert tab.texts("th") == ["Roll", "Result"]


def test_a_preview_stays_between_the_bars(phone, cramped):
    tab = phone((cramped / "comic/rules/arms.html").as_uri())
    inside = """(() => {
      const edges = (selector) => document.querySelector(selector).getBoundingClientRect();
      const { top, bottom, left, right, height } = edges(".preview");
      const isBetween = top >= edges(".top").bottom && bottom <= edges(".tabs").top;
      return height > 150 && isBetween && left >= 0 && right <= innerWidth;
    })()"""
    for link in ("p:first-child > a.ref", "p:last-child > a.ref"):
        tab.hover(link, "A Moving Train")
        tab.until(f"document.querySelector('{link}').hasAttribute('aria-describedby')")
        tab.until(inside)


def test_a_chapter_that_starts_with_a_page_break_has_a_preview(phone, cramped):
    tab = phone((cramped / "plain/rules/arms.html").as_uri())
    for name, words in (("Later", "The opening words."), ("Bare", "The first section’s words.")):
        tab.point(1, 1)
        tab.shows(".preview")
        tab.hover("a.ref", name)
        tab.until(lambda: [text.replace("'", "’") for text in tab.texts(".preview-body")], [words])


@pytest.mark.parametrize("game", ["power-grab", "super-action-now"])
def test_no_chapter_or_heading_has_a_blank_preview(sites, game):
    previews = data_in((sites / game / "assets/previews.js").read_text("utf-8"))
    rules = {address: one["html"] for address, one in previews.items() if address.startswith("rules/")}
    assert len(rules) > 30
    assert [address for address, html in rules.items() if not re.sub("<.*?>", "", html).strip()] == []


def test_the_index_files_a_name_without_its_article(cramped):
    index = (cramped / "plain/a-z.html").read_text("utf-8")
    letters = {part[0]: re.findall(r'">([^<>]+) <small', part) for part in index.split('<h2 id="')[1:]}
    assert (letters["M"], letters["W"], letters["T"]) == (["A Moving Train"], ["The Walking Bank"], ["The"])
    assert "A" not in letters
