"""Seeded random books, handouts and decks, in which every word is different, so that each can be looked for."""

import json
import random
import re
from dataclasses import dataclass, field

import yaml

from tests.printing.tools import picture

PRODUCTS = ("handout", "book", "deck", "layout")
THEMES = ("comic", "classic", "plain")
# A word starts with its script's mark and three letters that no other word has.
SCRIPTS = {"en": ("q", "abcdeghkmnoprstuvwxy"), "he": ("ק", "אבגדהוזחטילמנסעפצרשת")}
CORE = re.compile("|".join(f"{mark}[{letters}]{{3}}" for mark, letters in SCRIPTS.values()))
# Neighbouring seeds share a theme and a language, since a typesetter is slow to start.
_NEIGHBOURS = 12
_PLACES = ("left", "right", "left 50%", "right 25%", "60%", "wide", "page", "bleed")
_ICONS = ("lighthouse", "hearts", "sailboat")
_PICTURES = {"art/wide.png": picture((200, 220, 240), (1500, 700)), "art/tall.png": picture((240, 220, 200))}


@dataclass
class Sample:
    """A game's files, and what its PDF must hold.

    Each of `runs` is printed once, in its order. Words in `repeatable` may be printed more often, as a heading is.
    `numbered` has the number of the list item that each of some words starts.
    """

    product: str
    paper: str
    files: dict = field(default_factory=dict)
    runs: list = field(default_factory=list)
    repeatable: set = field(default_factory=set)
    numbered: dict = field(default_factory=dict)


class Writer:
    """Writes random Markdown, and notes in `sample` what it has written."""

    def __init__(self, chance, language, sample):
        self.chance, self.language, self.sample = chance, language, sample
        self.serial, self.notes, self.tables, self.entries = 0, [], {}, {}

    def word(self, longest):
        script = "he" if self.language == "he" and self.chance.random() < 0.9 else "en"
        mark, letters = SCRIPTS[script]
        self.serial += 1
        core = mark + "".join(letters[self.serial // 20**place % 20] for place in range(3))
        return core + "".join(self.chance.choices(letters, k=self.chance.choice((0, 0, 1, 2, 4, longest))))

    def words(self, least, most, repeatable=False, longest=7):
        words = [self.word(longest) for _ in range(self.chance.randint(least, most))]
        cores = [word[:4] for word in words]
        if repeatable:
            self.sample.repeatable.update(cores)
        else:
            self.sample.runs.append(cores)
        return " ".join(words)

    def line(self, least, most):
        """Words with emphasis, icons and dice among them."""
        dress = ("**{}**", "*{}*", "`{}`", "~~{}~~", "=={}==", "{} :hearts:", "{} :d6-4:", "{} 4–5", "{},", "{}.")
        words = self.words(least, most).split()
        return " ".join(self.chance.choice(dress).format(w) if self.chance.random() < 0.12 else w for w in words)

    def paragraph(self):
        return self.line(3, self.chance.choice((15, 15, 40, 40, 120)))

    def footnoted(self):
        text = self.line(3, 30)
        self.notes.append(f"[^{len(self.notes)}]: {self.words(2, self.chance.choice((10, 10, 60, 400)))}")
        return f"{text}[^{len(self.notes) - 1}] {self.line(1, 20)}"

    def heading(self):
        return f"{'#' * self.chance.randint(2, 4)} {self.words(1, 6, repeatable=True)}\n\n{self.paragraph()}"

    def numbers(self):
        start, items = self.chance.choice((1, 1, 0, 5, 98)), []
        for number in range(start, start + self.chance.randint(1, 9)):
            items.append(f"{number}. {self.words(1, 14)}")
            self.sample.numbered[self.sample.runs[-1][0]] = number
        return "\n".join(items)

    def bullets(self):
        marks = ("- ", "- ", "  - ", "- [ ] ")
        return "\n".join((self.chance.choice(marks) if n else "- ") + self.line(1, 12) for n in range(5))

    def table(self, widest=6):
        columns, rows = self.chance.randint(1, widest), self.chance.choice((1, 1, 3, 3, 3, 8, 22))
        most = self.chance.choice((1, 1, 3, 12)) if rows < 20 else 1
        head = [self.words(1, 2, repeatable=True) for _ in range(columns)]
        body = [[self.words(1, most, longest=4) for _ in range(columns)] for _ in range(rows)]
        return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * columns, *body))

    def quote(self):
        kind = self.chance.choice(("", "[!NOTE]", "[!TIP]", "[!STATS]", "[!WARNING]"))
        title = f"{kind} {self.words(1, 4)}\n" if kind else ""
        inner = self.chance.choices((self.paragraph, self.numbers, lambda: self.table(3)), (4, 1, 1), k=2)
        text = title + "\n\n".join(write() for write in inner[: self.chance.randint(1, 2)])
        return "\n".join(f"> {line}" for line in text.split("\n"))

    def code(self):
        return "```\n" + "\n".join(self.words(1, 12) for _ in range(self.chance.randint(1, 5))) + "\n```"

    def picture(self):
        return f'![A picture]({self.chance.choice(list(_PICTURES))} "{self.words(1, 12)}")'

    def panel(self):
        speech = [self.words(1, 5) for _ in range(self.chance.randint(0, 2))]
        return {"icons": list(_ICONS[: self.chance.randint(1, 3)]), "caption": self.words(1, 7), "speech": speech}

    def scene(self):
        return _fenced("scene", self.panel() | {"alt": "A scene"})

    def strip(self):
        return _fenced("strip", [self.panel() | {"alt": "A panel"} for _ in range(self.chance.randint(1, 4))])

    def diagram(self):
        things = [{"icon": "meeple", "label": self.words(1, 2), "at": at} for at in ("left", "right", "bottom")]
        return _fenced("diagram", {"things": things, "caption": self.words(1, 6)})

    def odds(self):
        return _fenced("odds", {"title": self.words(1, 5), "dice": self.chance.choice(("2d6", "d4", "3d6"))})

    def rolled_table(self):
        count, name = self.chance.choice((4, 6, 20)), f"t{len(self.tables)}"
        rows = {f"r{n}": {"range": n + 1, "name": self.words(1, 2), "text": self.words(1, 6)} for n in range(count)}
        self.tables[name] = {"name": self.words(1, 3, repeatable=True), "dice": f"d{count}", "rows": rows}
        return _fenced("table", {"table": name})

    def entry(self, text):
        self.entries[name := f"e{len(self.entries)}"] = {"name": self.words(1, 3, True), "cost": 2, "text": text}
        return name

    def listed(self):
        ids = [self.entry(self.words(2, 25, repeatable=True)) for _ in range(self.chance.randint(1, 4))]
        style = self.chance.choice(("list", "table", "notes", "stats"))
        return _fenced("entries", {"kind": "thing", "ids": ids, "style": style})

    def card(self):
        return f"```card\nthing.{self.entry(self.words(2, 25, repeatable=True))}\n```"

    def block(self):
        running = (self.paragraph, self.paragraph, self.footnoted, self.heading, self.numbers, self.bullets)
        if self.chance.random() < 0.5:
            return self.chance.choice(running)()
        if self.chance.random() < 0.06:
            return self.chance.choice(("---", "***"))
        drawn = (self.picture, self.scene, self.strip, self.diagram, self.odds, self.card)
        text = self.chance.choice(
            (*drawn, *(self.table, self.quote) * 2, self.code, self.rolled_table, self.listed, self.numbers)
        )()
        return f"{text}\n{{: {self.chance.choice(_PLACES)}}}" if self.chance.random() < 0.5 else text

    def prose(self):
        blocks = [self.block() for _ in range(self.chance.randint(2, 5))]
        return self.joined([f"# {self.words(1, 4, repeatable=True)}", *blocks])

    def card_text(self):
        kinds = (self.paragraph, self.paragraph, self.numbers, self.bullets, self.quote, lambda: self.table(4))
        return self.joined([write() for write in self.chance.choices(kinds, k=self.chance.choice((1, 1, 1, 2)))])

    def joined(self, blocks):
        """A comment stands between the blocks, or two lists would be one."""
        text, self.notes = "\n\n<!-- -->\n\n".join(blocks) + "\n\n" + "\n\n".join(self.notes), []
        return text


def _fenced(name, value):
    return f"```{name}\n{yaml.safe_dump(value, allow_unicode=True)}```"


def _layout(chance):
    """Poppler cannot join slanted letters into words, so a box is level or upside down."""
    name = {"text": "{{ name }}", "at": [5, 5, 53, 9], "font": "heading", "size": 12}
    name |= chance.choice(({}, {"outline": "white"}, {"rotate": 180}, {"fill": "navy"}))
    text = {"text": "{{ text }}", "at": [5, 18, chance.choice((40, 53)), chance.choice((45, 62))], "continues": True}
    text |= {"valign": chance.choice(("top", "middle", "bottom"))}
    text |= chance.choice(({}, {"fill": "white", "padding": 2, "border": "0.4 black"}, {"rotate": 180}))
    return {"own": {"boxes": {"ground": {"at": "full", "fill": "ivory"}, "name": name, "text": text}}}


def sample(seed):
    chance, shared = random.Random(seed), random.Random(seed // _NEIGHBOURS)
    theme, language = shared.choice(THEMES), shared.choice(("en", "en", "de", "he"))
    made = Sample(PRODUCTS[seed % len(PRODUCTS)], chance.choice(("a4", "letter")))
    writer, kind = Writer(chance, language, made), {"name": "Thing", "fields": {"cost": "integer"}}
    data = {"game": {"format": 1, "title": "Trial", "language": language, "theme": {"name": theme}}}
    if made.product == "book":
        size = chance.choice(("a6", "a5", "a5", "6x9in", "letter"))
        data["prints"] = {"book": {"size": size, "columns": 1 if size == "a6" else chance.randint(1, 2)}}
        made.files["rules/1.md"] = writer.prose()
    elif made.product == "handout":
        made.paper = chance.choice(("a4", "letter", "148x210mm"))
        data["prints"] = {"handouts": {"sheet": {"columns": chance.randint(1, 2)}}}
        made.files["handouts/sheet.md"] = writer.prose()
    else:
        for _ in range(chance.choice((1, 1, 1, 2))):
            writer.entry(writer.card_text())
        deck = {"entries": ["thing"]}
        if made.product == "layout":
            data["layouts"], kind["layout"] = _layout(chance), "own"
        else:
            kind["card"] = {"badge": "cost"}
            deck["size"] = chance.choice(("poker", "bridge", "tarot", "mini", "index"))
            deck["orientation"] = chance.choice(("portrait", "portrait", "landscape"))
        data["prints"] = {"decks": {"things": deck}}
    if writer.entries:
        data |= {"kinds": {"thing": kind}, "entries/thing": writer.entries}
    if writer.tables:
        data["tables"] = writer.tables
    made.files |= {f"{name}.yaml": json.dumps(value, ensure_ascii=False, indent=1) for name, value in data.items()}
    made.files |= {name: art for name, art in _PICTURES.items() if any(name in text for text in made.files.values())}
    return made
