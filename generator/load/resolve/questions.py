"""search.yaml: the questions that each section, entry, table, row, roll or handout answers."""

from collections.abc import Iterator
from dataclasses import replace

from generator.diagnostics import AlreadyReported, Problem, Report
from generator.load.context import Context
from generator.load.fields.audience import AUDIENCE
from generator.load.fields.scalars import Text
from generator.load.fields.shapes import Fields, Key, ListOf, Record, Schema, Shape
from generator.load.files.nodes import Mapping, Node, Scalar, is_empty
from generator.load.resolve.catalogue import Catalogue
from generator.model.game import Game
from generator.model.prints import Handout
from generator.model.questions import Question
from generator.model.secrets import GM
from generator.model.text import Address
from generator.prose.gm_marks import stray_mark_in_line

_QUESTION = Record({"text": Key(Text(), "What a reader may ask.", required=True), "audience": AUDIENCE}, "text")


class _ByPlace(Shape):
    """Lists of questions, each under a name that a link could use. It reads as pairs of that name and the list."""

    of = ListOf(_QUESTION)

    def convert(self, node: Node, context: Context) -> list[tuple[Scalar, tuple[Fields, ...]]]:
        if is_empty(node):
            return []
        if not isinstance(node, Mapping):
            hint = "Write a heading's id and a colon, and under it a line such as `- Who goes first?`."
            raise Problem("these questions do not say which place answers them", hint)
        listed = ((name, value) for name, value in node.pairs.values() if not is_empty(value))
        return [(name, self.of.read(value, context) or ()) for name, value in listed]

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.of.schema()}


QUESTIONS = _ByPlace()


def read_questions(game: Game, catalogue: Catalogue) -> tuple[Question, ...]:
    """Call it once `game` has its prints. A name that leads nowhere is only a warning, since no page loses a word."""
    context = catalogue.context
    questions: list[Question] = []
    for name, asked in _listed(context):
        try:
            questions += _questions(asked, _answer(name.text, game, catalogue), catalogue)
        except Problem as problem:
            context.report.warning(f"{problem.message}, so its questions are not used", name.place, problem.hint)
        except AlreadyReported:
            continue
    return tuple(questions)


def _listed(context: Context) -> list[tuple[Scalar, tuple[Fields, ...]]]:
    """A file that cannot be read is passed over with a warning, since a game may have its own file of this name."""
    # Questions are never printed, so no font needs their `unusual` characters.
    apart = replace(context, report=Report(), unusual=[])
    listed = QUESTIONS.read(apart.yaml("search"), apart) or []
    for note in apart.report:
        ending = ", so search.yaml is not used" if note.severity == "error" else ""
        context.report.warning(note.message + ending, note.place, note.hint)
    return [] if apart.report.failed else listed


def _answer(name: str, game: Game, catalogue: Catalogue) -> Address | str:
    """The address that `name` leads to, or else the id of the handout that it names."""
    try:
        address = catalogue.index.find(name)
    except Problem:
        handout = name.lower().removeprefix("handout.")
        if isinstance(game.prints.get(handout), Handout):
            return handout
        raise
    if not _is_searched(address, game):
        raise Problem(f"search leaves out `{address}`", "List them under a section that gives the answer.")
    return address


def _is_searched(address: Address, game: Game) -> bool:
    match address.type:
        case "entry":
            return game.kinds[address.group].listed
        case "roll":
            return address.id not in game.rolls or game.rolls[address.id].explorer
        case "row":
            return not any(row.hidden for row in game.tables[address.group].rows if row.id == address.id)
    return True


def _questions(asked: tuple[Fields, ...], answer: Address | str, catalogue: Catalogue) -> Iterator[Question]:
    guard = catalogue.guard
    is_answer_secret = guard.keeps(answer) if isinstance(answer, Address) else answer in guard.prints
    for given in (one for one in asked if not one.failed):
        is_secret = is_answer_secret or given.get("audience") == GM
        if is_secret and not is_answer_secret:
            guard.blocks.append(given.place)
        elif not is_secret and "audience" not in given and stray_mark_in_line(given["text"]):
            hint = "Write it as `- {text: …, audience: gm}`, or with `audience: players`."
            catalogue.context.report.error("this question may be meant for the GM", given.place, hint)
        yield Question(given["text"], answer, is_secret)
