"""Look-ups in a layout: a card's own fields first, then its place in the deck, then the game's."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.diagnostics import Problem
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.values import UNLISTED, Subject, UnknownField, descend
from generator.model.entries import Field, Value
from generator.model.languages import Translated, untranslated
from generator.model.look import Theme
from generator.model.numbers_and_versions import NUMBER, running
from generator.model.text import Icon, Image, Nodes, Prose, plain, walk


@dataclass(eq=False)
class CardFields:
    """Answers a layout's look-ups for one card.

    `about` has the values for `{{ card.… }}`, and `cell` those for `{{ cell.… }}` inside a grid. `shown` collects the
    names of the fields that are put on the card.
    """

    catalogue: Catalogue
    theme: Theme
    subject: Subject
    about: Mapping[str, str]
    shown: set[str] = field(default_factory=set)
    cell: Mapping[str, str] = field(default_factory=dict)

    @property
    def declared(self) -> Mapping[str, Field]:
        start = self.subject.declared
        return self.catalogue.kinds[start.kind].kind.fields if start.kind else {one.name: one for one in start.fields}

    def value(self, path: str) -> tuple[Field, Value | None]:
        return descend(self.catalogue, self.subject.declared, self.subject.value, path, public=True)

    def displayed(self, path: str) -> Prose:
        return self.catalogue.displayed(self.subject.declared, self.subject.value, path)

    def is_own(self, query: str) -> bool:
        """Whether a look-up asks for one of this card's fields, and not for something elsewhere in the game.

        If a field and a kind have the same name, the field wins, unless the look-up names an entry of that kind.
        """
        first, *rest = query.lower().split(".")
        if " " in query:
            return False
        if rest and rest[0] in self.catalogue.read.get(first, ()):
            return first in self.declared and self._is_declared_path(query)
        is_game = rest and first in ("values", "game", "card", "cell", "theme", "deck", "tokens", *self.catalogue.kinds)
        return first in self.declared or (first in UNLISTED and first not in self.catalogue.kinds) or not is_game

    def _is_declared_path(self, path: str) -> bool:
        try:
            self.value(path)
        except UnknownField:
            return False
        return True

    def nodes(self, query: str, lenient: bool) -> Nodes | None:
        """What a look-up shows, or None if it is not about this card or the theme.

        With `lenient`, a field that the card does not have shows nothing, and is no error.
        """
        if self.is_own(query):
            try:
                self.value(query)
            except UnknownField:
                if lenient:
                    return ()
                raise
            return self.displayed(query).inline
        first, _, name = query.lower().partition(".")
        if first not in ("card", "cell", "theme") or name.partition(".")[0] in self.catalogue.read.get(first, ()):
            return None
        theme = {"colour": self.theme.colour, "color": self.theme.colour, "accent": self.theme.accent}
        known = {"card": self.about, "cell": self.cell, "theme": theme | {"icon": self.theme.icon}}[first]
        if first == "cell" and not known:
            if first in self.catalogue.kinds:
                return None
            raise Problem(f"`{query}` is only known in a grid", "Move it under the grid's `cells` or `only`.")
        if name not in known:
            raise Problem(f"`{first}` has no `{name}`", self.catalogue.context.suggest(name, known))
        if first == "card" and name in ("number", "count") and known[name]:
            return (running(known[name], NUMBER),)
        return (Icon(name=known[name]),) if name == "icon" else Prose.of(known[name]).inline


def as_typed(nodes: Nodes) -> str:
    """What would have been typed for this value: a picture's path, an icon's name, or the words."""
    match nodes:
        case (Image(picture=picture),):
            return picture.name
        case (Icon(name=name),):
            return name
    return (
        plain(untranslated(one) for one in walk(nodes) if isinstance(one, str))
        if _is_translated(nodes)
        else plain(nodes)
    )


def _is_translated(nodes: Nodes) -> bool:
    return any(isinstance(one, Translated) for one in walk(nodes))
