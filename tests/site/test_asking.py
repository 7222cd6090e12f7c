"""What search finds and shows in a small game: rows by number, table talk, listed questions, slips and pages."""

import pytest

from generator import bundled
from generator.model.languages import language
from tests.site.scoring import ASK, place
from tests.support import rulepress, tree, write_game

FILLER = "Gulls wheel over the harbour wall.\n\n" * 40
GAME = {
    "kinds.yaml": "term: {name: Term, glossary: true}",
    "entries/term.yaml": """
        silt: {name: Silt, text: Mud that slows a boat.}
        site: {name: Mooring, text: A boat ties up at its own post.}
        deed: {name: Deed, text: The title to a boat.}
        tilth: {name: Tilt, text: How far a boat leans.}
    """,
    "tables.yaml": """
        weather: {name: Weather, dice: d6, rows: {a: {range: 1-3, text: Fog rolls in.}, b: {range: 4-6, text: Sun.}}}
        result:
          name: Result
          rows:
            miss: {range: 6 or less, name: Miss, text: It goes wrong.}
            mixed: {range: 7-9, name: Mixed, text: It costs you.}
            hit: {range: 10+, name: Hit, text: You do it.}
    """,
    "rolls.yaml": "act: {name: Act, score: 2d6, table: result}",
    "rules/01-play.md": """
# Play

## Initiative

The eldest sailor leads, and play passes to the left.

## Stalemate

On a tie, both boats stay where they are.

## Cornered

A cornered sailor has two choices:

- Swim for the shore.
- Pay the toll.

## Fares

| Boat | Fare | Berths |
|---|---|---|
| Skiff | 2 | 1 |
| Barge | 9 | 6 |

## Flotsam

"""
    + FILLER
    + """
A violinist plays on the quay.

| d20 | Find | d20 | Find |
|---|---|---|---|
| 1-5 | Rope | 11-15 | Oar |
| 6-10 | Cask | 16-20 | Pearl |

## Tempers

| 2-5 | 6-8 | 9-12 |
|---|---|---|
| Hostile | Wary | Kind |

## Haggling

Roll. On a 10+, name your terms. On a 7-9, they want a favour.

## The bell

Ring it, and everybody goes ashore.
""",
    "search.yaml": """
        the-bell:
          - How do we break for lunch?
          - {text: Who stole the zqclapper, audience: gm}
    """,
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("asking")
    rulepress("build", write_game(folder / "boats", GAME), "--only", "site", "-o", folder / "out")
    return folder / "out" / "boats"


@pytest.fixture
def best(visit, built):
    """Asks a question, and gives the first result's place and the answer that it shows."""
    root = f"{built.as_uri()}/"
    page = visit(f"{root}index.html")

    def ask(question):
        ((address, *_),) = page.evaluate(ASK, [question])
        return place(address, root), page.locator(".results a > span").first.text_content()

    return ask


def test_a_number_finds_its_row(best):
    asked = {
        "I rolled a 3": ("result.miss", "Score ≤6 It goes wrong."),
        "what happens on an 8": ("result.mixed", "Score 7–9 It costs you."),
        "got a twelve": ("result.hit", "Score 10+ You do it."),
        "I rolled -1": ("result.miss", "Score ≤6 It goes wrong."),
        "it came up 11": ("result.hit", "Score 10+ You do it."),
        "weather 2": ("weather.a", "Fog rolls in."),
        "rolled 17 for flotsam": ("play.flotsam", "d20: 16-20 · Find: Pearl"),
        "tempers 7": ("play.tempers", "6-8 · Wary"),
        "haggling 8": ("play.haggling", "Roll. On a 10+, name your terms. On a 7-9, they want a favour."),
    }
    assert {question: best(question) for question in asked} == asked


def test_an_answer_stands_alone(best):
    assert best("cornered")[1] == "A cornered sailor has two choices: Swim for the shore. • Pay the toll."
    assert best("toll")[1] == "A cornered sailor has two choices: Pay the toll."
    assert best("how do we break for lunch")[1] == "Ring it, and everybody goes ashore."
    assert best("barge")[1] == "Boat: Barge · Fare: 9 · Berths: 6"


def test_table_talk_slips_listed_questions_and_pages_are_found(best):
    asked = {
        "what if it's a draw": "play.stalemate",
        "who goes first": "play.initiative",
        "titl": "term.tilth",
        "waht is slit": "term.silt",
        "moorin": "term.site",
        "cornered xylophonist": "play.cornered",
        "lunch break?": "play.the-bell",
        "glossary": "glossary.html",
        "index": "a-z.html",
        "download": "downloads.html",
        "licence": "credits.html",
    }
    assert {question: best(question)[0] for question in asked} == asked


def test_listed_questions_are_only_in_the_index_and_secret_ones_nowhere(built):
    files = tree(built)
    assert {name for name, data in files.items() if b"for lunch" in data} == {"assets/search.js", "boats-offline.html"}
    assert not [name for name, data in files.items() if b"zqclapper" in data]


@pytest.mark.parametrize("start", ["index.html", "boats-offline.html"])
def test_opening_a_result_marks_its_words_and_back_finds_the_question(phone, built, start):
    tab = phone(f"{built.as_uri()}/{start}")
    tab.type("/flotsam violinists\n")
    seen = """[...document.querySelectorAll("main mark")].some((mark) => mark.textContent === "violinist"
      && mark.getBoundingClientRect().top > 60 && mark.getBoundingClientRect().bottom < innerHeight - 55)"""
    tab.until(seen)
    assert set(tab.texts("main mark")) == {"Flotsam", "violinist"}
    assert tab.evaluate("() => location.href").endswith(("play.html#flotsam", "play:flotsam"))
    tab.reload()
    tab.until(seen)
    tab.back()
    tab.shows("main h1", "Trial")
    tab.until("document.querySelector('.search input').value", "flotsam violinists")
    assert tab.texts("main mark") == []


def test_the_page_opens_at_the_row_that_was_rolled(phone, built):
    tab = phone(f"{built.as_uri()}/index.html")
    tab.type("/flotsam 17\n")
    tab.until(
        """[...document.querySelectorAll("main tr")].some((row) => row.textContent.includes("Pearl")
          && row.getBoundingClientRect().top > 0 && row.getBoundingClientRect().bottom < innerHeight)"""
    )


@pytest.mark.parametrize("path", sorted((bundled.TEMPLATES / "languages").glob("*.json")), ids=lambda path: path.stem)
def test_each_language_has_a_well_formed_thesaurus(path):
    words = language(path.stem)
    assert len(words.alike) > 50
    assert len(words.numbers.split()) == 13
    assert all("," in group and ">" not in group for group in words.alike)
    assert all(line.count(">") == 1 for line in words.related)
    listed = [one.strip() for line in (*words.alike, *words.related) for one in line.replace(">", ",").split(",")]
    assert all(one and one == one.strip("*") for one in listed)
