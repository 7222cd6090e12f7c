"""For text that was written for another program: naming its syntax, and going on past what cannot be resolved."""

import re

from generator.diagnostics import Place, Problem, Report
from generator.load.resolve.prose.linker import split_reference
from generator.model.text import Element, Nodes
from generator.prose import marks
from generator.prose.tree import LIQUID_HINT

_LIQUID = re.compile(r"-? *(?:site|page|layout|include|post)\.\w|.*\| *(?:relative_url|absolute_url|markdownify)")


def foreign_look_up(query: str) -> None:
    if _LIQUID.match(query):
        raise Problem(f"`{{{{ {query[:60]} }}}}` is Jekyll's Liquid syntax", LIQUID_HINT)


def forgiven(mark: marks.Mark, problem: Problem, place: Place, report: Report) -> Nodes:
    """Warns of a problem, and gives the words to print in the mark's place."""
    words: Nodes = ()
    match mark:
        case marks.Mistake(children=()):
            report.problem(problem, place)
            return ()
        case marks.Mistake():
            fate, words = "", mark.children
        case marks.Embed():
            fate = ", so nothing is embedded"
        case marks.Reference():
            name, label = split_reference(mark.target)
            fate, words = ", so this is no link", mark.children or (label or name.strip("#").replace("#", ": "),)
        case marks.WebLink():
            fate, words = ", so this is no link", mark.children or (mark.typed,)
        case marks.ImagePath():
            fate, words = ", so the picture is left out", (mark.alt,)
        case marks.Fence():
            fate, words = ", so this prints as typed", (Element((mark.body,), tag="pre"),)
        case marks.Lookup() if _LIQUID.match(mark.query):
            fate = ", and is left out"
        case _:
            fate, words = ", so this prints as typed", (mark.typed,)
    is_link = isinstance(mark, marks.Reference | marks.WebLink) and not problem.hint.startswith(("Did you", "Choose"))
    hint = "Check the file's name, or take the link out." if is_link else problem.hint
    report.warning(problem.message + fate, problem.place or place, hint)
    return words
