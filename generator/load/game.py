"""Loads a game folder: read everything, index it, then resolve it."""

from dataclasses import replace
from pathlib import Path

from generator.diagnostics import Place, Problem, Report
from generator.load.content.dice import read_dice
from generator.load.content.entries import read_entries
from generator.load.content.kinds import KindDraft, read_kinds
from generator.load.content.layouts import Layouts
from generator.load.content.notes import is_note
from generator.load.content.rolls import RollReader
from generator.load.content.tables import read_tables, warn_of_gaps
from generator.load.content.theme import THEME, read_theme
from generator.load.content.words import read_words
from generator.load.context import YAML_SUFFIXES, Context, Part, run
from generator.load.fields import glyphs
from generator.load.fields.scalars import WEB_ADDRESS, Encoding, Integer, Markdown, Matching, ScoreRange, Text
from generator.load.fields.shapes import Fields, Key, Keyed, ListOf, Record, Schema, Shape
from generator.load.files.folder import Folder
from generator.load.files.nodes import Broken, Mapping, Node, Scalar
from generator.load.resolve.audiences import check_public_entries, check_tagline, mark_entries, mark_rolls, mark_tables
from generator.load.resolve.cards.maker import CardMaker
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.guard import Guard
from generator.load.resolve.links import Links
from generator.load.resolve.prints.decks import Selector
from generator.load.resolve.prints.draws import add_decks
from generator.load.resolve.prints.left_out import warn_of_left_out
from generator.load.resolve.prints.reader import PrintReader, list_prints
from generator.load.resolve.prints.unused import warn_of_strays, warn_of_unprinted
from generator.load.resolve.prose.blocks.components import with_components
from generator.load.resolve.prose.chapters import index_chapters, make_chapters, read_chapters
from generator.load.resolve.prose.long_files import as_chapters
from generator.load.resolve.prose.plain_icons import resolve_with_icons
from generator.load.resolve.prose.resolver import resolve
from generator.load.resolve.prose.translated import translate_chapters
from generator.load.resolve.questions import read_questions
from generator.load.resolve.rolls import check_pools, rolls_with_prose
from generator.load.resolve.unused_definitions import (
    warn_of_unshown_secrets,
    warn_of_unused_layouts,
    warn_of_unused_values,
)
from generator.load.translator import Translator
from generator.model.audience import for_audience
from generator.model.game import FORMAT, Credits, Game, Words
from generator.model.secrets import PLAYERS
from generator.model.tables import Range
from generator.model.text import Address
from generator.prose.autolink import Terms

_ADD_A_FONT = "Put a font that has it in the game's folder, and list the file under `fonts` in game.yaml."
_NAME_A_FONT = "Give a font that has it with --font FILE.ttf, or under `fonts` in a game's game.yaml."


class _Players(Shape):
    """`{min: 2, max: 4}`, or a range such as `2-4`."""

    ends = Record({"min": Key(Integer(1), required=True), "max": Key(Integer(1))})

    def convert(self, node: Node, context: Context) -> Range | None:
        if not isinstance(node, Mapping):
            typed: Range | None = ScoreRange().read(node, context)
            return typed
        ends = self.ends.convert(node, context)
        return (
            None if ends.failed else Range.parse(f"{ends['min']}-{ends['max']}" if "max" in ends else f"{ends['min']}+")
        )

    def schema(self) -> Schema:
        return {"anyOf": [self.ends.schema(), {"type": ["string", "integer"]}]}


_VALUES = Keyed(Text())
_CREDITS = Record(
    {
        "authors": Key(ListOf(Text()), "Who wrote it."),
        "licence": Key(Text(), "Its licence, such as CC-BY-4.0."),
        "original": Key(WEB_ADDRESS, "Where the original is, if this is an edition of another game."),
        "notice": Key(Text(), "Printed on every PDF and page."),
    }
)
GAME = Record(
    {
        "format": Key(Integer(1), f"The content format: {FORMAT}.", required=True),
        "title": Key(Text(), "The game's name.", required=True),
        "version": Key(
            Matching(r".{1,20}", "a version of at most 20 characters", "0.3 or Spring test"),
            "Printed small on cards and pages.",
        ),
        "tagline": Key(Text(), "One line about it."),
        "pitch": Key(Markdown(), "A paragraph, for the home page and the table sign."),
        "language": Key(Matching(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*", "a language code", "en or pt-BR")),
        "encoding": Key(Encoding(), "The encoding of files that are not Unicode, such as windows-1250."),
        "players": Key(_Players(), "How many can play."),
        "length": Key(Text(), "How long it takes."),
        "url": Key(WEB_ADDRESS, "Where this game's site will be."),
        "credits": Key(_CREDITS),
        "theme": Key(THEME),
        "fonts": Key(ListOf(Text()), "TTF or OTF files in the game's folder."),
        "values": Key(_VALUES, "Numbers and words for look-ups."),
    }
)


def is_game(path: Path) -> bool:
    return any((path / f"game{suffix}").exists() for suffix in YAML_SUFFIXES)


def site_address(url: str) -> str:
    """The address of a site's folder, however it was copied from the browser."""
    return url and url.partition("#")[0].removesuffix("index.html").rstrip("/") + "/"


def load_game(
    path: Path, report: Report, for_print: bool = True, audience: str = PLAYERS, translator: Translator | None = None
) -> Game | None:
    """The game as that audience may see it, or None if it has errors. Either way, `report` gets every problem found."""
    whole = load_whole_game(path, report, for_print, audience, translator)
    return whole and for_audience(whole)


def load_whole_game(
    path: Path, report: Report, for_print: bool = True, audience: str = PLAYERS, translator: Translator | None = None
) -> Game | None:
    """The game with all its secrets. Make no output from it without `for_audience`."""
    return run(lambda context: read_game(context, for_print, audience), path, Place(str(path)), report, translator)


def named_encoding(path: Path) -> str:
    """game.yaml may itself be in the encoding that it names, so it is first read for that alone."""
    context = Context(Folder(path), Report())
    context.folder.encoding = "latin-1"
    node = context.yaml("game")
    named = node.pairs.get("encoding") if isinstance(node, Mapping) else None
    return (Encoding().read(named[1], context) or "") if named else ""


def read_settings(context: Context) -> Fields:
    """game.yaml. Its values are read first, since the rest can use them."""
    if not context.made_up:
        context.folder.encoding = named_encoding(context.folder.path)
    node = context.yaml("game")
    if not context.made_up and not context.folder.named("game", YAML_SUFFIXES):
        hint = "Put it back, or save a new one with the two lines `format: 1` and `title: My Game`."
        context.report.error(f"there is no game.yaml in {context.folder.root.name}", node.place, hint)
        node = Broken(node.place)
    pairs = node.pairs if isinstance(node, Mapping) else {}
    version = pairs.get("format", (None, None))[1]
    if isinstance(version, Scalar) and version.text.isdecimal() and version.text.lstrip("0") not in ("", str(FORMAT)):
        message = f"this game is in format {version.text}, and this rulepress reads format {FORMAT}"
        raise Problem(message, "Upgrade rulepress.", version.place)
    values = _VALUES.read(pairs["values"][1], context) if "values" in pairs else Fields(node.place)
    for name in [name for name, text in (values or {}).items() if "{{" in text and "}}" in text]:
        context.report.error("a value cannot hold a look-up", values.at(name), "Write it out in full.")
        values.failed.add(name)
    for name, text in (values or {}).items():
        values[name] = context.translator.text(text, "value", values.at(name), name)
    context.values = {} if values is None else {**values, **dict.fromkeys(values.failed)}
    rest = Mapping(node.place, {k: pair for k, pair in pairs.items() if k != "values"}) if pairs else node
    given: Fields | None = GAME.read(rest, context)
    if given is None or values is None or "values" in given.failed:
        context.faulty.add(Part.VALUES)
    if given is None or "fonts" in given.failed:
        context.faulty.add(Part.FONTS)
    if given is None:
        given = Fields(node.place)
        given.failed.update(GAME.keys)
    context.language = given.get("language", "en")
    if values:
        given["values"] = values
    elif "values" in given:
        context.values = dict(given["values"])
    if context.made_up and context.made_up.is_plain:
        context.values = None
    return given


def read_game(context: Context, for_print: bool = True, audience: str = PLAYERS) -> Game:
    """Every stage of loading, in order. The result is sound only if the context's report has no errors."""
    warn_of_strays(context)
    settings = read_settings(context)
    theme, words = read_theme(settings, context), read_words(context)
    theme = replace(theme, fonts=context.made_up.fonts) if context.made_up else theme
    read_dice(context)
    kinds = read_kinds(theme, context)
    catalogue = _catalogue(context, words, kinds, settings, guard := Guard(audience))
    catalogue.select = Selector(catalogue).selected
    check_tagline(settings, catalogue)
    mark_entries(catalogue)
    _index_entries(catalogue)
    catalogue.prints = listed = list_prints(catalogue)
    check_public_entries(catalogue)
    catalogue.terms = _terms(catalogue)
    layouts = Layouts(context.yaml("layouts"), context)
    cards = CardMaker(catalogue, layouts, theme)
    add_decks(catalogue)
    tables, table_fields = read_tables(context)
    catalogue.tables = {name: (tables[name], given) for name, given in (table_fields or {}).items()}
    rolls = RollReader(tables, words, context)
    catalogue.rolls = rolls.rolls
    mark_tables(catalogue)
    mark_rolls(rolls.declared, catalogue)
    documents = read_chapters(context)
    translate_chapters(documents, context)
    documents = as_chapters(documents)
    _index(catalogue, rolls.declared)
    index_chapters(documents, catalogue)

    game = Game(
        id=context.folder.root.name,
        title=settings.get("title", ""),
        theme=theme,
        words=words,
        version=settings.get("version", ""),
        tagline=settings.get("tagline", ""),
        pitch=catalogue.prose(settings.get("pitch")),
        language=words.language,
        players=settings.get("players"),
        length=settings.get("length", ""),
        url=site_address(settings.get("url", "")),
        credits=Credits(**settings.get("credits", {})),
        values=dict(settings.get("values", {})),
        kinds={
            name: replace(draft.kind, text=catalogue.own_prose(draft.text, catalogue.kind_reader(name)))
            for name, draft in kinds.items()
        },
        entries={kind: {name: catalogue.entry(kind, name) for name in read} for kind, read in catalogue.read.items()},
        tables={name: catalogue.table(name) for name in tables},
        rolls=rolls_with_prose(rolls.declared, catalogue),
        chapters=make_chapters(documents, catalogue),
        dice=context.dice,
        pieces=context.pieces,
        names=catalogue.index.names,
        audience=guard.audience,
        place=settings.place,
    )
    check_pools(game, rolls.declared, catalogue)
    reader = PrintReader(game, cards)
    prints, kit = reader.read(listed)
    designs = {Address("entry", name, kind): design for (kind, name), design in cards.usual_fronts().items()}
    cards.tell()
    game = replace(game, book=reader.book, designs=designs)
    questions = read_questions(replace(game, prints=prints), catalogue)
    warn_of_unprinted(prints.values(), catalogue)
    warn_of_left_out(catalogue)
    catalogue.note_secret_inputs()
    warn_of_unshown_secrets(prints.values(), catalogue)
    warn_of_unused_layouts(layouts.own, listed, prints.values(), catalogue)
    warn_of_unused_values(settings.get("values"), catalogue)
    warn_of_gaps(catalogue.tables.values(), {roll.get("table") for roll in rolls.declared.values()}, context)
    if Part.FONTS not in context.faulty:
        for node in filter(None, context.translator.used.values()):
            glyphs.note(node, context)
        glyphs.check(context, theme.fonts, _NAME_A_FONT if context.made_up else _ADD_A_FONT, for_print)
    game = with_components(replace(game, prints=prints, kit=kit, questions=questions), catalogue)
    return replace(game, icons=frozenset(context.icons), secrets=guard.secrets)


def _catalogue(
    context: Context, words: Words, kinds: dict[str, KindDraft], settings: Fields, guard: Guard
) -> Catalogue:
    """In a made-up game, a link that leads nowhere is only a warning."""
    made_up = context.made_up
    return Catalogue(
        context,
        words,
        kinds,
        read_entries(kinds, context),
        resolve_with_icons if made_up and made_up.with_icons else resolve,
        links=Links(is_forgiving=bool(made_up and made_up.rules)),
        guard=guard,
        about=_about(settings),
        marks=not (made_up and made_up.is_plain),
    )


def _about(settings: Fields) -> dict[str, str]:
    """What `{{ game.… }}` can show."""
    about = {
        key: str(settings.get(key, ""))
        for key in ("title", "version", "tagline", "length", "players")
        if settings.given(key)
    }
    if players := settings.get("players"):
        ends = {"players.min": players.low, "players.max": players.high}
        about |= {key: str(end) for key, end in ends.items() if end is not None}
    elif "players" in about:
        about |= {"players.min": "", "players.max": ""}
    return about


def _index_entries(catalogue: Catalogue) -> None:
    for kind, entries in catalogue.read.items():
        for name, given in entries.items():
            catalogue.index.add(address := Address("entry", name, kind), given.get("name", name))
            if is_note(given.place.file):
                catalogue.index.add_note(address, given.place.file)


def _terms(catalogue: Catalogue) -> Terms:
    """The names that are linked wherever prose mentions them."""
    terms = [
        (term, Address("entry", name, kind))
        for kind, entries in catalogue.read.items()
        for name, given in entries.items()
        if given.get("autolink", catalogue.kinds[kind].autolink) and catalogue.guard.shows_entry((kind, name))
        for term in (given.get("name", ""), *given.get("aliases", ()))
    ]
    return Terms(terms, catalogue.words.language)


def _index(catalogue: Catalogue, rolls: Fields) -> None:
    index = catalogue.index
    for table, _ in catalogue.tables.values():
        index.add(table.address, table.name)
        for row in table.rows:
            index.add(table.row_address(row), row.name or str(row.range or row.id))
    for name in rolls:
        index.add(Address("roll", name), catalogue.rolls[name].name if name in catalogue.rolls else name)
