"""What prints.yaml has to be cut out: decks, tokens, boards and tuck boxes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from generator.diagnostics import AlreadyReported, Problem, suggest
from generator.load import limits
from generator.load.content.theme_file import LOOK
from generator.load.fields.scalars import Boolean, CardSize, Choice, Id, Integer, Length, PictureFile, Text
from generator.load.fields.shapes import Fields, Key, ListOf, OrFalse, Record
from generator.load.resolve.cards.maker import CardMaker
from generator.load.resolve.prints.decks import ENTRIES, SELECTION
from generator.model.designs import COUNT, Design
from generator.model.game import Game
from generator.model.prints import Back, Board, Deck, Print, Token, Tokens, TuckBox
from generator.model.secrets import GM
from generator.model.sizes import Size
from generator.model.text import Element, Prose

# A print service's card. Home card stock is about the same, and a sleeved card twice as thick.
_CARD_THICKNESS = 0.33
_HEXAGON = 0.866
_MOST_BOARDS = 100

BLANKS = Key(Integer(0, limits.COPIES), "How many write-your-own ones to add.")
_LAYOUT = Key(Id(), "A layout from layouts.yaml, or a bundled one.")
_BACK = Record(
    {
        "title": Key(Text()),
        "subtitle": Key(Text()),
        **LOOK,
        "image": Key(PictureFile(), "A picture that fills it."),
        "layout": _LAYOUT,
        "orientation": Key(Choice(("portrait", "landscape")), "Which way up it is drawn, whatever the deck's is."),
    }
)
_SIDE = {
    "name": Key(Text()),
    "value": Key(Text(), "Shown large, in place of the icon."),
    "icon": LOOK["icon"],
    "colour": LOOK["colour"],
    "image": Key(PictureFile(), "A picture that fills it."),
    "layout": _LAYOUT,
}
_FACE = Record(
    {
        **_SIDE,
        "copies": Key(Integer(0, limits.COPIES)),
        "back": Key(Record(_SIDE), "Its other side, if that is different."),
    }
)
DECK = {
    **ENTRIES,
    **SELECTION,
    "blanks": BLANKS,
    "copies": Key(Integer(1, limits.COPIES), "How many whole decks to print, such as one for each player."),
    "layout": _LAYOUT,
    "size": Key(CardSize(), "A named size, or one such as 63x88mm."),
    "orientation": Key(Choice(("portrait", "landscape"))),
    "blank": Key(Id(), "The kind that blanks are for."),
    "numbered": Key(Boolean(), "false leaves the numbers off."),
    "reprint": Key(Boolean(), "true keeps the number that each card has in its whole deck."),
    "continues": Key(Choice(("cards", "back")), "back lets text that does not fit go on to the card's own back."),
    "back": Key(OrFalse(_BACK), "The back that all its cards share."),
}
TOKENS = {
    "size": Key(Length(12, 100), "The width of one, such as 25mm."),
    "shape": Key(Choice(("round", "square", "circle", "hexagon"))),
    "layout": _LAYOUT,
    "faces": Key(ListOf(_FACE, least=1), "The tokens.", required=True),
}
BOARD = {
    "layout": Key(Id(), "The layout that draws it, and gives its size.", required=True),
    "back_layout": Key(Id(), "A layout for its other side."),
    "copies": Key(Integer(1, _MOST_BOARDS), "How many to print, such as a mat for each player."),
}
TUCK_BOX = {
    "holds": Key(ListOf(Id(), 1, limits.SPLIT_DECKS), "The decks that go in it.", required=True),
    "layout": Key(Id(), "A layout for its front."),
    "back_layout": Key(Id(), "A layout for its back."),
    "spine_layout": Key(Id(), "A layout for its two long sides."),
    "thickness": Key(Length(0.1, 5), "One card's, such as 0.33mm. Measure ten, with any sleeves."),
}


def check_count(count: int, name: str) -> None:
    if not count:
        raise Problem(f"“{name}” has nothing to print", "Give it some entries, with `copies` above 0, or some blanks.")
    if count > limits.CARDS:
        raise Problem(f"“{name}” has {count:,} pieces, over the limit of {limits.CARDS:,}", "Split it.")


class PieceReader:
    """Reads decks, tokens, boards and tuck boxes. `prints` has those read so far, for a box to find its decks in."""

    def __init__(self, game: Game, cards: CardMaker, prints: Mapping[str, Print]) -> None:
        self.game, self.cards, self.catalogue, self.prints = game, cards, cards.catalogue, prints

    def deck(self, given: Fields, common: dict[str, Any]) -> Deck:
        listed = self.catalogue.decks[common["id"]]
        guard = self.catalogue.guard
        kind = next((one for one in listed.kinds if guard.is_inside or one not in guard.kinds), "")
        if "blank" in given:
            kind = self.catalogue.draft(given["blank"], given.at("blank")).kind.id
            guard.check_kind(kind, given.at("blank"))
        size, shape = self.cards.cut(listed)
        deck = Deck(
            **common,
            entries=tuple(self.game.entries[kind][name] for kind, name in self.cards.printed(listed)),
            size=size,
            shape=shape,
            back=None,
            blanks=given.get("blanks", 0),
            blank=self.game.kinds.get(kind),
            numbered=given.get("numbered", True),
            numbers=tuple(self.cards.numbers(listed)),
            continues=given.get("continues", "cards"),
            copies=given.get("copies", 1),
        )
        check_count(deck.count, deck.name)
        back = given.get("back", Fields(given.place))
        return replace(
            deck,
            back=None if back is False else self._back(back, deck),
            designs=self.cards.deck_sides(listed),
            blank_design=self.cards.blank(listed, kind) if deck.blanks else None,
        )

    def _back(self, given: Fields, deck: Deck) -> Back:
        theme, choice = self.game.theme, self.cards.chosen(given)
        for key in (key for key in ("title", "subtitle", "icon") if "image" in given and key in given and not choice):
            hint = "Take one of them out, or put it in the picture."
            self.cards.context.report.warning(
                f"`{key}` is not printed, since `image` fills the back", given.at(key), hint
            )
        plain: dict[str, Any] = {
            "title": self.game.title,
            "subtitle": "",
            "icon": theme.icon,
            "colour": theme.colour,
            "image": None,
        }
        keys: dict[str, Any] = (
            plain
            | {"pattern": theme.pattern}
            | {key: value for key, value in given.items() if key not in ("layout", "orientation")}
        )
        if deck.shape != "rectangle" and not choice and "image" not in given:
            choice = self.cards.layouts.bundled("_back"), deck.place
        design = choice and self.cards.piece(choice, f"{deck.name}, back", keys | {"name": deck.name}, deck.size)
        return Back(**keys, design=design, orientation=given.get("orientation", ""))

    def tokens(self, given: Fields, common: dict[str, Any]) -> Tokens:
        faces = [face for face in given["faces"] if face.get("copies", 1)]
        sides = [*faces, *(face["back"] for face in faces if "back" in face)]
        choices = [self.cards.chosen(side) or self.cards.chosen(given) for side in sides]
        first = next((choice[0] for choice in choices if choice), None)
        shape = given.get("shape", first.shape if first else "round").replace("rectangle", "square")
        if shape == "round" and (first or any("image" in side for side in sides)):
            shape = "circle"
        width = given.get("size", first.size.width if first else 25.0)
        tall = first.size.height / first.size.width if first else 1
        size = Size(width, round(width * (_HEXAGON if shape == "hexagon" and tall == 1 else tall), 4))

        def token(face: Fields) -> Token:
            theme, choice = self.game.theme, self.cards.chosen(face) or self.cards.chosen(given)
            keys = {"name": "", "value": "", "icon": theme.icon, "colour": theme.colour}
            keys |= {key: face[key] for key in keys if key in face}
            if not choice and ("image" in face or shape == "hexagon" or tall != 1):
                choice = self.cards.layouts.bundled("_token"), face.place
            name = " ".join(filter(None, (keys["name"], keys["value"]))) or common["name"]
            shows = " ".join(key for key in ("image", "value", "name") if key in face)
            fields = {**keys, "image": face.get("image"), "shows": shows}
            design = choice and self.cards.piece(choice, name, fields, size)
            back = token(face["back"]) if "back" in face else None
            return Token(**keys, copies=face.get("copies", 1), design=design, back=back)

        tokens = Tokens(**common, faces=tuple(map(token, faces)), size=size, shape=shape)
        check_count(tokens.count, tokens.name)
        return tokens

    def board(self, given: Fields, common: dict[str, Any]) -> Board:
        theme, name = self.game.theme, common["name"]
        front, back = self.cards.chosen(given), self.cards.chosen(given, "back_layout")
        assert front
        size, shape = front[0].size, front[0].shape
        if back and back[0].shape != shape:
            message = f"the front of “{name}” is a {shape}, but this layout is a {back[0].shape}"
            raise Problem(message, "Give both layouts the same `shape`.", given.at("back_layout"))
        look = {"name": name, "icon": theme.icon, "colour": theme.colour}
        fields = {**look, "title": self.game.title, "text": common["text"]}
        face = Token(name, "", theme.icon, theme.colour, given.get("copies", 1))
        face = replace(
            face,
            design=self.cards.piece(front, name, fields, size),
            back=back and replace(face, design=self.cards.piece(back, f"{name}, back", fields, size)),
        )
        return Board(**common, faces=(face,), size=size, shape=shape.replace("rectangle", "square"))

    def tuck_box(self, given: Fields, common: dict[str, Any]) -> TuckBox:
        lists, decks = self.catalogue.decks, []
        for number, name in enumerate(given["holds"]):
            if not (ids := [one for one, listed in lists.items() if name in (one, listed.source)]):
                if self.cards.context.report.failed:
                    raise AlreadyReported
                raise Problem(f"there is no deck `{name}`", suggest(name, lists), given.item_at("holds", number))
            decks += [deck for one in ids if isinstance(deck := self.prints.get(one), Deck)]
        if not decks:
            raise AlreadyReported
        guard = self.catalogue.guard
        decks = [deck for deck in decks if guard.audience == GM or deck.id not in guard.prints] or decks
        unseen = sum(
            deck.copies * one.copies
            for deck in decks
            for one in deck.entries
            if not guard.shows_entry((one.kind, one.id))
        )
        back, theme = decks[0].back, self.game.theme
        look = {key: getattr(back or theme, key) for key in ("icon", "colour")}
        fields = {"name": common["name"], "title": self.game.title, "text": common["text"], **look}
        count = str(sum(deck.count for deck in decks) - unseen)
        fields |= {"image": back and back.image, "count": Prose.of(Element((count,), tag="span", attributes=COUNT))}

        def panel(key: str, name: str, size: Size | None) -> Design | None:
            choice = self.cards.chosen(given, key)
            return choice and self.cards.piece(choice, name, fields, size)

        return TuckBox(
            **common,
            holds=tuple(decks),
            thickness=given.get("thickness", _CARD_THICKNESS),
            front=panel("layout", common["name"], decks[0].size),
            back=panel("back_layout", f"{common['name']}, back", decks[0].size),
            # A spine's size is not known until the cards are typeset and counted.
            spine=panel("spine_layout", f"{common['name']}, spine", None),
        )
