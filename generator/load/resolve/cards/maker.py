"""Chooses each card's layouts, and has them filled in and checked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.diagnostics import Diagnostic, Place, Problem
from generator.load import limits
from generator.load.content.field_types.containers import RECORD
from generator.load.content.field_types.plain import ICON, TEXT
from generator.load.content.field_types.rich import IMAGE, REF, pictured
from generator.load.content.formulas import inputs_of
from generator.load.content.layouts import Layouts
from generator.load.fields.shapes import Fields
from generator.load.resolve.cards.card_fields import CardFields
from generator.load.resolve.cards.design_checks import faults
from generator.load.resolve.cards.designs import Designer, unshown
from generator.load.resolve.cards.fault_list import Choice, FaultList
from generator.load.resolve.cards.numbering import Number, deck_numbers, in_order
from generator.load.resolve.catalogue import Catalogue, DeckList
from generator.load.resolve.values import Subject
from generator.model.designs import CardBlock, Design, Sides
from generator.model.entries import Field, Value
from generator.model.look import Picture, Theme
from generator.model.secrets import GM
from generator.model.sizes import CARDS, Size
from generator.model.text import Prose

EntryKey = tuple[str, str]


class CardMaker:
    """Makes the designs of cards, backs, tokens and boxes. Their faults are collected until `tell` reports them."""

    def __init__(self, catalogue: Catalogue, layouts: Layouts, theme: Theme) -> None:
        self.catalogue, self.context, self.layouts, self.theme = catalogue, catalogue.context, layouts, theme
        self.guard = catalogue.guard
        self._faults = FaultList()
        self._sides: dict[tuple[int, int, EntryKey], Sides] = {}
        self._first_decks: dict[EntryKey, DeckList] | None = None
        catalogue.card_block = self.block
        self._secret_decks = {id(deck) for name, deck in catalogue.decks.items() if name in self.guard.prints}
        self._cuts: dict[int, tuple[Size, str]] = {}
        self._numbers: dict[int | str, dict[EntryKey, Number]] = {}

    def chosen(self, given: Fields | None, key: str = "layout") -> Choice | None:
        """The layout that `given` names under `key`, if it names one."""
        if not given or key not in given:
            return None
        return self.layouts.find(given[key].lower(), given.at(key)), given.at(key)

    def front_layout(self, key: EntryKey, deck: Fields | None) -> Choice | None:
        """The layout of an entry's front: the entry's own, or else its deck's, or else its kind's."""
        draft, entry = self.catalogue.kinds[key[0]], self.catalogue.read[key[0]][key[1]]
        own = None if "layout" in draft.kind.fields else entry
        if (
            own
            and own.at("layout").cell
            and not self.layouts.own
            and own.get("layout", "").lower() not in self.layouts.names
        ):
            if "layout" in own:
                hint = "There is no layouts.yaml. If the column is just for you, start its heading with #."
                self._faults.add(
                    "column",
                    Diagnostic(
                        "warning", "the column `layout` names no layout, for {card}", Place(own.place.file), hint
                    ),
                    entry.get("name", ""),
                )
            own = None
        return self.chosen(own) or self.chosen(deck) or self.chosen(draft.given)

    def cut(self, deck: DeckList) -> tuple[Size, str]:
        """A deck's size and shape. The size is the deck's own `size`, or else that of its first layout."""
        if id(deck) not in self._cuts:
            self._cuts[id(deck)] = self._cut(deck)
        return self._cuts[id(deck)]

    def _cut(self, deck: DeckList) -> tuple[Size, str]:
        choices = {key: self.front_layout(key, deck.given) for key in self.printed(deck)}
        first = self.chosen(deck.given) or next(filter(None, choices.values()), None) or self._blank_layout(deck)
        shapes = {(one[0].shape if one else "rectangle"): key for key, one in choices.items()}
        if len(shapes) > 1:
            named = (f"“{self.catalogue.subject(*key).name}” is a {shape}" for shape, key in shapes.items())
            raise Problem(f"a deck has one shape, but {' and '.join(named)}", "Put them in different decks.")
        size = deck.given.get("size", first[0].size if first else CARDS["poker"])
        if first and "size" in deck.given and first[0].size.is_landscape and not size.is_landscape:
            size = size.turned if size in CARDS.values() else size
        return size.oriented(deck.given.get("orientation")), next(
            iter(shapes), first[0].shape if first else "rectangle"
        )

    def printed(self, deck: DeckList) -> list[EntryKey]:
        """The deck's entries that have at least one copy."""
        return [key for key in deck.keys if self.catalogue.read[key[0]][key[1]].get("copies", 1)]

    def deck_sides(self, deck: DeckList) -> tuple[Sides, ...]:
        numbered = zip(self.printed(deck), self.numbers(deck), strict=True)
        return tuple(self._entry_sides(key, deck, *number) for key, number in numbered)

    def numbers(self, deck: DeckList) -> list[Number]:
        decks = (one for one in self.catalogue.decks.values() if self._is_secret(deck) or not self._is_secret(one))
        return deck_numbers(deck, decks, self.printed, self.guard)

    def _is_secret(self, deck: DeckList | None) -> bool:
        return id(deck) in self._secret_decks

    def _first_deck(self, key: EntryKey) -> DeckList | None:
        """The first deck that holds the entry. A GM's deck counts only for a GM's entry."""
        if self._first_decks is None:
            decks = list(self.catalogue.decks.values())
            self._first_decks = {
                one: deck
                for deck in reversed(decks)
                for one in self.printed(deck)
                if self.guard.keeps_entry(one) or not self._is_secret(deck)
            }
        return self._first_decks.get(key)

    def block(self, kind: str, name: str) -> CardBlock:
        """The card that a `card` block shows in prose."""
        key, entry = (kind, name), self.catalogue.entry(kind, name)
        deck, design = self._first_deck(key), self.usual_front(key)
        size = self.cut(deck)[0] if deck else design.size if design else CARDS["poker"]
        size = size.lying_like(design.size) if design else size
        return CardBlock(entry=entry, kind=self.catalogue.kinds[kind].kind, size=size, design=design)

    def usual_front(self, key: EntryKey) -> Design | None:
        """The card as it is in the first deck that holds it, for showing on its own."""
        deck = self._first_deck(key)
        if not self.front_layout(key, deck.given if deck else None):
            return None
        if (group := id(deck) if deck else key[0]) not in self._numbers:
            keys = self.printed(deck) if deck else [(key[0], name) for name in self.catalogue.read[key[0]]]
            self._numbers[group] = dict(
                zip(keys, self.numbers(deck) if deck else in_order(keys, self.guard), strict=True)
            )
        return self._entry_sides(key, deck, *self._numbers[group][key]).front

    def _entry_sides(self, key: EntryKey, deck: DeckList | None, number: int, count: int) -> Sides:
        """The designs of an entry's front and back, as card `number` of `count` in that deck."""
        known = id(deck), number, key
        draft, subject = self.catalogue.kinds[key[0]], self.catalogue.subject(*key)
        if known not in self._sides:
            is_numbered = not deck or deck.given.get("numbered", True)
            about = {"number": str(number) if is_numbered else "", "count": str(count) if is_numbered else ""}
            about |= {"kind": draft.kind.name, "deck": deck.name if deck else ""}
            card, behind = (CardFields(self.catalogue, self.theme, subject, about) for _ in range(2))
            front, back = self.front_layout(key, deck.given if deck else None), self.chosen(draft.given, "back_layout")
            has_back_text = draft.kind.slots.back in self.catalogue.read[key[0]][key[1]]
            if front and front[0].shape != "rectangle" and has_back_text and not back:
                back = self.layouts.bundled("_own-back"), front[1]
            with self.guard.read_by(GM if self.guard.keeps_entry(key) or self._is_secret(deck) else ""):
                sides = Sides(front and self._design(front, card), back and self._design(back, behind))
            if front:
                card.shown |= behind.shown if back else {draft.kind.slots.back}
                used = inputs_of(draft.shape.formulas, card.shown)
                left = [name for name in unshown(card) if name not in used and self._must_be_shown(card.declared[name])]
                self._warn_of_unshown(card, front, left)
            elif back and has_back_text and draft.kind.slots.back in unshown(behind):
                self._warn_of_unshown(behind, back, [draft.kind.slots.back])
            self._sides[known] = sides
            for choice, design in ((front, sides.front), (back, sides.back)):
                if choice and design:
                    self._check(choice, design, self.cut(deck)[0] if deck else None)
        return self._sides[known]

    def _must_be_shown(self, declared: Field) -> bool:
        """Whether leaving the field off a card deserves a warning: it must be prose.

        In the `deck` command every column is prose, so only the main text counts. Unused columns are listed there.
        """
        return declared.traits.is_prose and (self.catalogue.marks or not declared.label)

    def _warn_of_unshown(self, card: CardFields, choice: Choice, names: Sequence[str]) -> None:
        layout, asked_at = choice
        for name in (name for name in names if card.value(name)[1]):
            message = f"no box of the layout `{layout.name}` shows `{name}`, so it is missing from {{card}}"
            hint = (
                f"Add a box for it. If it is only for the site and the book, give the kind `card: {{omit: [{name}]}}`."
            )
            place = layout.place if layout.name in self.layouts.own else asked_at
            self._faults.add(name, Diagnostic("warning", message, place, hint), card.subject.name)

    def _blank_layout(self, deck: DeckList) -> Choice | None:
        kind = deck.given.get(
            "blank", next((one for one in deck.kinds if self._is_secret(deck) or one not in self.guard.kinds), "")
        )
        return self.chosen(deck.given) or self.chosen(
            self.catalogue.kinds[kind].given if kind in self.catalogue.kinds else None
        )

    def blank(self, deck: DeckList, kind: str) -> Design | None:
        """The design of a deck's blank card, in the frame and colours of the first entry of `kind`."""
        keys = (*deck.keys, *((kind, name) for name in self.catalogue.read.get(kind, ())))
        entries = [key for key in keys if key[0] == kind and (self._is_secret(deck) or not self.guard.keeps_entry(key))]
        if not (choice := self._blank_layout(deck) or (self.front_layout(entries[0], None) if entries else None)):
            return None
        subject = self.catalogue.subject(*entries[0]) if entries else Subject("", REF.field("", kind=kind), None)
        about = {
            "number": "",
            "count": "",
            "kind": self.catalogue.kinds[kind].kind.name if kind else "",
            "deck": deck.name,
        }
        card = CardFields(self.catalogue, self.theme, replace(subject, name=self.catalogue.words("blank-card")), about)
        return self._design(choice, card, blank=True)

    def piece(
        self, choice: Choice, name: str, values: Mapping[str, str | Prose | Picture | None], size: Size | None
    ) -> Design:
        """The design of a back, a token or a tuck box's front. Its layout looks up `values` as if they were fields."""
        types = {"icon": ICON, "image": IMAGE}
        fields = tuple(types.get(key, TEXT).field(key) for key in values)
        held: dict[str, Value] = {
            key: pictured(value, name) if isinstance(value, Picture) else value
            for key, value in values.items()
            if value
        }
        subject = Subject(name, RECORD.field(name, fields=fields), held)
        about = {"number": "", "count": "", "kind": "", "deck": name}
        design = self._design(choice, CardFields(self.catalogue, self.theme, subject, about))
        self._check(choice, design, size)
        # There is no further piece for its text to continue on.
        return replace(design, boxes=tuple(replace(box, continues="") for box in design.boxes))

    def _design(self, choice: Choice, card: CardFields, blank: bool = False) -> Design:
        """Fill in a layout for one card, and collect any faults under the card's name."""
        whole, self.context.report = self.context.report, limits.BoundedReport()
        try:
            design = Designer(choice[0], card, choice[1], blank).design()
        finally:
            found, self.context.report = self.context.report, whole
        for fault in found:
            self._faults.add(
                fault.message, replace(fault, message=f"{fault.message}, for {{card}}"), design.name, choice
            )
        return design

    def _check(self, choice: Choice, design: Design, size: Size | None) -> None:
        for key, fault in faults(design, size or design.size):
            self._faults.add(key, fault, design.name, choice)

    def tell(self) -> None:
        """Report the faults that have been collected."""
        for fault in self._faults.taken():
            self.context.report.add(fault)

    def usual_fronts(self) -> dict[EntryKey, Design]:
        """The `usual_front` of every entry that has a layout. Also checks the layouts that kinds name."""
        found = {}
        for key in ((kind, name) for kind, entries in self.catalogue.read.items() for name in entries):
            with self.context.report.catching(self.catalogue.read[key[0]][key[1]].place):
                if design := self.usual_front(key):
                    found[key] = design
        for draft in self.catalogue.kinds.values():
            for name in ("layout", "back_layout"):
                with self.context.report.catching():
                    self.chosen(draft.given, name)
        return found
