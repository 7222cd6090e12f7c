"""Plain labels for the keys that a designer meets first. A key that is not here gets its label from its name."""

from typing import NamedTuple


class Word(NamedTuple):
    """`offers` names the list of things from which its value is chosen. An empty `help` keeps the loader's.

    `usual` is shown in an empty control, to say what leaving it empty means. One that `is_short` takes half a line.
    """

    label: str
    help: str = ""
    offers: str = ""
    usual: str = ""
    is_short: bool = False


_LOOK = {
    "colour": Word("Colour", "Pick one, or type a name such as teal."),
    "pattern": Word("Pattern"),
    "icon": Word("Icon"),
}
_SIZE = Word("Card size", "Choose one, or type a width and a height, such as 63x88mm.", "sizes")
_LAYOUT = Word("Layout", "A layout puts any field anywhere, in boxes that you drag.", "layouts", "The built-in look")
_NAME = Word("Name", "Rename, above, also changes the name of its file.")
_SIDE = {
    "name": Word("Name"),
    "value": Word("Number, in place of the icon"),
    **_LOOK,
    "image": Word("Picture"),
    "layout": _LAYOUT,
}

# The keys that each form shows first, in order. A `*` stands for any name.
COMMON: dict[str, dict[str, Word]] = {
    "game": {
        "title": Word("Title"),
        "tagline": Word("Tagline"),
        "pitch": Word("Description"),
        "players": Word("Players", "How many can play, such as 2, 2-4 or 3+.", is_short=True),
        "length": Word("Playing time", is_short=True),
        "theme": Word("Look"),
        "credits": Word("Credits"),
        "values": Word("Numbers in the rules", "Write `{{ values.hand }}` in the rules or on a card to show one."),
    },
    "game/theme": {
        "name": Word("Theme", "The style of the built-in cards, the rulebook and the site.", "themes"),
        "pattern": Word("Pattern"),
        "colour": Word("Main colour", _LOOK["colour"].help),
        "accent": Word("Second colour"),
        "icon": Word("Emblem", "Shown on backs, boxes and the cover."),
        "fonts": Word("Fonts"),
    },
    "game/theme/fonts": {"heading": Word("Headings", "", "fonts"), "body": Word("Text", "", "fonts")},
    "game/credits": {
        "authors": Word("Authors"),
        "licence": Word("Licence", "", "licences", "None given"),
        "notice": Word("Small print"),
    },
    "kinds/*": {
        "name": Word("One is called", _NAME.help, is_short=True),
        "plural": Word("Several are called", is_short=True),
        **_LOOK,
        "layout": _LAYOUT,
        "back_layout": Word("Layout of each card's own back", "", "layouts", "The deck's back"),
        "card": Word("Where fields go in the built-in look"),
    },
    "kinds/*/card": {
        "badge": Word("In the corner", "", "fields"),
        "callout": Word("In a tinted box", "", "fields"),
        "body": Word("In the text, in order", "With none listed, every other field is shown.", "fields"),
    },
    "kinds/*/fields/*": {
        "label": Word("Printed label"),
        "required": Word("Every card needs one", "With No, a card may leave it empty.", usual="Yes"),
        "default": Word("Value when left empty"),
        "choices": Word("Choices"),
        "min": Word("Least"),
        "max": Word("Most"),
        "kind": Word("Links to", "", "kinds"),
        "of": Word("Each item"),
        "fields": Word("Parts"),
    },
    "prints/decks/*": {
        "name": _NAME,
        "entries": Word("Cards in it", "The kinds of card that it holds.", "kinds"),
        "where": Word("Only cards with", "A card must pass every one of these tests."),
        "sort": Word("In order of", "With none, the cards keep the order of their file.", "sorts"),
        "size": _SIZE._replace(usual="As the cards' layout"),
        "copies": Word("Whole decks", usual="1"),
        "blanks": Word("Blank cards", usual="0"),
        "back": Word("Back"),
    },
    "prints/decks/*/back": {
        "title": Word("Title", usual="The game's title", is_short=True),
        "subtitle": Word("Subtitle", is_short=True),
        **_LOOK,
        "image": Word("Picture"),
        "layout": _LAYOUT,
    },
    "prints/tokens/*": {
        "name": _NAME,
        "size": Word("Width", usual="25mm", is_short=True),
        "shape": Word("Shape", help="Round ones are printed on squares, for straight cuts. Circles are cut round."),
        "faces": Word("Tokens"),
    },
    "prints/boards/*": {"name": _NAME, "layout": _LAYOUT._replace(usual=""), "copies": Word("How many")},
    "prints/boxes/*": {"name": _NAME, "holds": Word("Decks in it", "", "decks"), "layout": _LAYOUT},
    "prints/book": {
        "size": Word("Page size", "", "pages"),
        "columns": Word("Columns"),
        "cover": Word("Cover picture"),
        "blurb": Word("Back cover"),
    },
    "layouts/*": {"size": _SIZE, "orientation": Word("Way up"), "shape": Word("Shape")},
}

# The other keys of those forms. Those under "" are the same in any form, and in the parts of any value.
OTHERS: dict[str, dict[str, Word]] = {
    "": {
        "layout": _LAYOUT,
        "back_layout": Word("Layout of the back", "", "layouts"),
        "spine_layout": Word("Layout of the sides", "", "layouts"),
        "audience": Word("Audience", "Choose gm to keep it out of everything but the GM's copy."),
        "autolink": Word("Link its name in the rules"),
        "orientation": Word("Way up"),
        "url": Word("Web address"),
        "css": Word("Style sheet"),
    },
    "game": {"fonts": Word("Font files")},
    "kinds/*": {
        "text": Word("Introduction"),
        "source": Word("Reading another program's files"),
        "stats": Word("Stat block"),
    },
    "kinds/*/card": {
        key: Word(label, "", "fields")
        for key, label in {
            "title": "As the title",
            "subtitle": "Above the title",
            "back": "On the back",
            "omit": "Left off the card",
        }.items()
    },
    "prints/decks/*": {
        "text": Word("Printing advice"),
        "tags": Word("Only cards tagged"),
        "split": Word("One deck for each", "", "fields"),
        "blank": Word("Kind of the blank cards", "", "kinds"),
    },
    "faces": _SIDE | {"copies": Word("How many"), "back": Word("Other side")},
    "where": {"field": Word("Field", "", "fields"), "is": Word("Value")},
}

# The keys that have a screen or a button of their own, or that nobody should change.
HIDDEN = {
    "game": ("format",),
    "kinds/*": ("fields",),
    "kinds/*/fields/*": ("type",),
    "layouts/*": ("boxes", "like", "order"),
}

TYPES = {
    "text": Word("Words", "One line of plain words."),
    "integer": Word("A number", "A whole number, such as a cost."),
    "prose": Word("Rules text", "Sentences, with bold, icons and links."),
    "choice": Word("One of a list", "Such as Common, Rare or Epic."),
    "boolean": Word("Yes or no", "Such as Flying, or Unique."),
    "image": Word("A picture", "Besides the card's own."),
    "dice": Word("Dice", "Such as 2d6+1."),
    "ref": Word("Another card", "A link to one, such as its faction."),
    "list": Word("A list", "Several values, such as traits."),
    "record": Word("Several parts", "Such as Might, Wits and Luck."),
}

# What the sections of prints.yaml are called, and one thing in each.
SECTIONS = {
    "decks": ("Decks", "deck"),
    "tokens": ("Tokens", "set of tokens"),
    "boards": ("Boards and mats", "board"),
    "boxes": ("Tuck boxes", "tuck box"),
}
