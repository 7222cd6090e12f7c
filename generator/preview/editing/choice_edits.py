"""Renames or removes one choice of a field: in kinds.yaml, in the entries, and in the tests and rolls that name it."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.diagnostics import Problem, counted
from generator.dice import symbol_name
from generator.load.content.index import slug
from generator.model.entries import Field
from generator.preview.editing import yaml_edits
from generator.preview.editing.carrying import drop_from_lists, where, with_texts_changed
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import EntryInFile
from generator.preview.editing.field_values import holders, some
from generator.preview.editing.mentions import Mention, PartSteps, declarations, entries_of, field_steps, fields_at
from generator.preview.editing.revision import Revision
from generator.preview.editing.scanning import mentions
from generator.preview.editing.secrecy import field_keys, refuse_to_publish
from generator.preview.editing.spans import spans
from generator.preview.editing.usage import listed_kinds
from generator.preview.editing.values import Steps, Typed, record_at, texts_at, value_at
from generator.preview.editing.yaml_writing import inline


def rename_choice(revision: Revision, steps: PartSteps, old: str, new: str) -> None:
    """`steps` lead to the keys that have the `choices`."""
    if not new:
        raise Problem("a choice needs a name")
    choice = _Choice.find(revision.drafts, steps, old)
    if any(one != old and one.lower() == new.lower() for field in choice.fields.values() for one in field.choices):
        raise Problem(f"there is a choice “{new}” already", "Choose another name.")
    tests = ((one, inline(new, in_flow=True)) for one in choice.tests)
    revision.replace([*tests, *choice.symbols(new), *choice.split_decks(new)])
    _write(revision, choice, steps, new)


def remove_choice(revision: Revision, steps: PartSteps, old: str) -> None:
    """The cards that have it are left without a value."""
    choice = _Choice.find(revision.drafts, steps, old)
    used = (*choice.tests, *choice.counted(), *(one for one, _ in choice.split_decks(old)))
    revision.effects += (f"It is used in {where(revision, one)}." for one in used)
    drop_from_lists(revision, choice.tests)
    _write(revision, choice, steps, "")


@dataclass(frozen=True)
class _Choice:
    """The choice `text` of some `fields`, each by the steps to its `choices`. `every` mention of the game is kept."""

    drafts: Drafts
    text: str
    fields: dict[PartSteps, Field]
    every: list[Mention]

    @staticmethod
    def find(drafts: Drafts, steps: PartSteps, text: str) -> "_Choice":
        """With the fields that share the list by a YAML alias, or share a test that names the choice."""
        ways = (one for start in field_steps(drafts).values() for one in (start, (*start, "of")))
        having = {one: field for one in ways if text in (field := declarations(drafts, one)[-1]).choices}
        having = {one: field for one, field in having.items() if _listed(drafts.typed("kinds"), one)}
        if steps not in having:
            raise Problem(f"there is no choice “{text}” now", "It may have been renamed or removed.")
        place: Steps = (*steps, "choices", having[steps].choices.index(text))
        tried = spans(yaml_edits.edited(drafts.text(drafts.yaml_name("kinds")), place, f"{text}-")).meant()
        wanted = {id(field) for one, field in having.items() if one == steps or f"{text}-" in _listed(tried, one)}
        every = mentions(drafts)
        tests = [one.parts for one in every if one.named == "choice" and one.text.lower() == text.lower()]
        while others := {part for parts in tests if parts & wanted for part in parts} - wanted:
            wanted |= others
        return _Choice(drafts, text, {one: field for one, field in having.items() if id(field) in wanted}, every)

    def is_of(self, field: Field) -> bool:
        return any(field is one for one in self.fields.values())

    def is_meant(self, field: Field, text: str) -> bool:
        """As the loader reads a value: in any case, unless that is exactly another choice."""
        is_alike = text.strip().lower() == self.text.lower() and text not in field.choices
        return self.is_of(field) and (text == self.text or is_alike)

    @property
    def tests(self) -> list[Mention]:
        tests = (one for one in self.every if one.named == "choice")
        fields = self.fields.values()
        return [one for one in tests if any(id(f) in one.parts and self.is_meant(f, one.text) for f in fields)]

    def _prefixes(self, mention: Mention) -> list[str]:
        """The ids of the fields by which a roll's word could count cards, as in `element-fire`."""
        return [one[2] for one in self.fields if one[0] in mention.kinds and one[3:] in ((), ("of",))]

    def counted(self) -> Iterator[Mention]:
        """The words in rolls that count the cards which have this choice."""
        for one in (one for one in self.every if one.named == "symbol" and self._prefixes(one)):
            words = [f"{name}-{self.text}" for name in self._prefixes(one)]
            words += [] if symbol_name(self.text) in _own_symbols(self.drafts, one) else [self.text]
            if symbol_name(one.text) in map(symbol_name, words):
                yield one

    def symbols(self, new: str) -> Iterator[tuple[Mention, str]]:
        """The new word for each of those. It is refused if a roll would then count other cards."""
        old_word, word = symbol_name(self.text), symbol_name(new)
        if word == old_word:
            return
        counting = list(self.counted())
        for one in (one for one in self.every if one.named == "symbol" and self._prefixes(one)):
            own, shared = _own_symbols(self.drafts, one), self._other_symbols(one)
            typed = symbol_name(one.text)
            is_mixed = typed in shared - own and typed in (old_word, word)
            if is_mixed or (one in counting and word != symbol_name(slug(new))):
                hint = "Choose another name, or first change that roll under Write."
                raise Problem(f"a roll that counts `{one.text}` would count the wrong cards", hint)
            if one in counting:
                prefix = typed.removesuffix(old_word)
                is_clear = word[:1].isalpha() and word not in own | shared
                yield one, (prefix or ("" if is_clear else f"{self._prefixes(one)[0]}-")) + word

    def _other_symbols(self, mention: Mention) -> set[str]:
        """The words that other fields of the drawn cards give, and those on the faces of dice."""
        drafts = self.drafts
        items = [one.of or one for kind in mention.kinds for one in drafts.kinds[kind].kind.fields.values()]
        values = (text for one in items if not self.is_of(one) for text in one.choices)
        linked = (name for one in items for name in drafts.entries.get(one.kind, ()))
        faces = (face for die in drafts.settings_context().pieces.dice for face in die.faces)
        return set(map(symbol_name, (*values, *linked, *(symbol for face in faces for symbol in face.symbols))))

    def split_decks(self, new: str) -> Iterator[tuple[Mention, str]]:
        """The mentions of the deck that a `split` makes for this choice, each with its new id."""
        for deck, keys in record_at(self.drafts.typed("prints"), ("decks",)).items():
            starts = entries_of(listed_kinds(self.drafts, ("decks", deck)))
            fields = fields_at(self.drafts, str(value_at(keys, ("split",))), starts)
            if any(self.is_of(one.of or one) for one in fields):
                named = (one for one in self.every if one.named == "print" and one.names(f"{deck}-{slug(self.text)}"))
                yield from ((one, f"{deck}-{slug(new) or 'other'}") for one in named)


def _listed(kinds: Typed, steps: PartSteps) -> list[str]:
    return texts_at(kinds, (*steps, "choices"))


def _own_symbols(drafts: Drafts, mention: Mention) -> set[str]:
    """The kinds, ids and tags of the drawn cards. In a roll, each wins over a choice of the same name."""
    entries = [pair for kind in mention.kinds for pair in drafts.entries[kind].items()]
    words = (word for name, fields in entries for word in (name, *fields.get("tags", ())))
    return set(map(symbol_name, (*mention.kinds, *words)))


def _write(revision: Revision, choice: _Choice, asked: PartSteps, new: str) -> None:
    """Puts `new` in place of the choice in each list, default and entry. Empty text removes it."""
    drafts = revision.drafts

    def changed(field: Field, value: Typed) -> Typed:
        return with_texts_changed(field, value, lambda one, text: new if choice.is_meant(one, text) else text)

    for steps in sorted(choice.fields, key=lambda one: one != asked):
        listed = [new if one == choice.text else one for one in _listed(drafts.typed("kinds"), steps)]
        revision.set("kinds", (*steps, "choices"), [one for one in listed if one])
        if steps != asked:
            label, plural = declarations(drafts, steps[:3])[0].label, drafts.kinds[steps[0]].kind.plural
            revision.effects.append(f"The field “{label}” of {plural} shares this choice, and changes too.")
    around = {one[:end] for one in choice.fields for end in range(3, len(one) + 1)}
    for steps in sorted(one for one in around if "default" in field_keys(drafts, one)):
        old = field_keys(drafts, steps)["default"]
        if default := changed(declarations(drafts, steps)[-1], old):
            revision.set("kinds", (*steps, "default"), default)
        else:
            revision.effects.append("It is the value when left empty, so the cards that rely on that lose it too.")
            revision.remove("kinds", (*steps, "default"))
            revision.set("kinds", (*steps, "required"), "false")
    changes: list[tuple[EntryInFile, str, Typed]] = []
    for kind, _, name in sorted({one[:3] for one in choice.fields}):
        field = drafts.kinds[kind].kind.fields[name]
        values = ((one, changed(field, one.values[name])) for one in holders(drafts, kind, name))
        changes += [(one, name, value) for one, value in values if value != one.values[name]]
    revision.set_fields(changes)
    if changes and not new:
        names = list(dict.fromkeys(one.name for one, _, _ in changes))
        revision.effects.insert(0, f"It is taken off {counted(len(names), 'card')}: {some(names)}.")
        _let_be_empty(revision, choice)
    refuse_to_publish(drafts, revision.read_again())


def _let_be_empty(revision: Revision, choice: _Choice) -> None:
    """Makes each field optional, since some cards are left without a value. One with a default gives them that."""
    for steps in (one[:-1] if one[-1] == "of" else one for one in choice.fields):
        keys = record_at(spans(revision.text(choice.drafts.yaml_name("kinds"))).meant(), steps)
        if "default" in keys:
            revision.effects.append("A card that is left with no choice gets the value when left empty.")
        elif str(keys.get("required")).lower() not in ("false", "no"):
            revision.effects.append("From now on, a card may leave this field empty.")
            revision.set("kinds", (*steps, "required"), "false")
