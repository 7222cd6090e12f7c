"""Sets a very long chapter or reference in stretches, since WeasyPrint takes about 6 MB for each page that it holds.

A stretch is laid out with more text than it keeps. It is cut at the end of a page, and the next one starts with what
followed, so each waits for the one before. Cuts fall between units: top-level nodes, or the entries of one.
"""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from generator.diagnostics import Diagnostic
from generator.model.entries import EntriesBlock
from generator.model.text import Heading, Node, Nodes, Prose
from generator.outputs.book import reference
from generator.outputs.book.breaks import FULL_ENOUGH
from generator.outputs.book.jobs import SectionPdf
from generator.outputs.book.plan import Passage
from generator.outputs.context import JobRunner
from generator.outputs.html.remedies import Plainness, Printed, without_misprints
from generator.pdf.typesetting.footnotes import printed_note_numbers
from generator.pdf.typesetting.page_ends import page_ends
from generator.pdf.typesetting.sections import Section
from generator.pdf.typesetting.survey import fill

# In pages, as they are guessed: the longest passage that is set whole, and how much of a longer one a job takes.
MOST_PAGES, STRETCH_PAGES = 65, 40

# Makes the job for some passages.
JobFor = Callable[[tuple[Passage, ...]], SectionPdf]
# A section, after the job that made it and before its warnings.
Typeset = tuple[SectionPdf, Section, list[Diagnostic]]


@dataclass(frozen=True)
class Stretch:
    """Pages that hold the first so many `units` of a passage. `footnotes` is for the next stretch's `SectionPdf`."""

    section: Section
    units: int
    footnotes: Mapping[int, str]


@dataclass(frozen=True)
class StretchPdf:
    """Lays out `job`, and keeps its pages up to a cut. It gives None if every cut would leave a page too empty."""

    job: SectionPdf

    def run(self) -> tuple[Stretch | None, list[Diagnostic]]:
        printed = without_misprints(self._printed, has_columns=self.job.look.layout.columns > 1)
        return printed.pdf, printed.notes

    def _printed(self, plainness: Plainness) -> Printed[Stretch | None]:
        (passage,) = self.job.passages
        units = [unit for _, unit in _units(passage)]
        html, pages, _ = self.job.mended(plainness, tight=False)
        # The title of a run-on chapter is numbered too, so the passage's own units are the last to be.
        first = html.units - len(units)
        starts = {first + at for at in range(1, len(units)) if not isinstance(units[at - 1], Heading)}
        # The last page is no guide, since the text is broken off there.
        ends = [end for end in page_ends(pages[:-1], starts) if end.fill >= FULL_ENOUGH]
        if not ends:
            return Printed(None, (), [], ())
        end = max(ends, key=lambda end: (2 * end.pages >= len(pages), end.fill, end.pages))
        kept = replace(self.job, passages=(_head(passage, end.next_unit - first),))
        pages = pages[: end.pages]
        if end.fill < 1:  # A few lines of the next unit are on the last page, so it is laid out again without them.
            del html, pages
            html, pages, _ = kept.mended(plainness, tight=False)
            if fill(pages[-1]) < FULL_ENOUGH:
                return Printed(None, (), [], ())
        numbers = {*self.job.footnotes, *printed_note_numbers(pages)}
        footnotes = {number: key for number, key in html.footnotes.items() if number in numbers}
        return html.printed(Stretch(kept.written(html, pages), end.next_unit - first, footnotes), pages)


class _Progress:
    """How far the typesetting of some passages has got. `job` is the next to run, or None when all is `done`."""

    def __init__(self, passages: Sequence[Passage], job_for: JobFor) -> None:
        self._passage, *self._followers = passages
        self._job_for = job_for
        self._footnotes: Mapping[int, str] = {}
        self.done: list[Typeset] = []
        whole, passage = job_for(tuple(passages)), self._passage
        self._pages = whole.look.layout.guessed_pages
        is_long = passage.template in ("chapter", "reference") and self._pages(_nodes(passage)) > MOST_PAGES
        self._size: float = STRETCH_PAGES
        self.job: SectionPdf | StretchPdf | None = self._next_job() if is_long else whole

    def _next_job(self) -> SectionPdf | StretchPdf:
        """The job for the next `_size` pages, or for all that is left if that is no more."""
        units = _units(self._passage)
        count = bisect_left(range(len(units)), self._size, key=lambda count: self._pages(_joined(units[:count])))
        passages = (_head(self._passage, count),) if count < len(units) else (self._passage, *self._followers)
        job = replace(self._job_for(passages), footnotes=self._footnotes)
        return StretchPdf(job) if count < len(units) else job

    def take(self, result: Section | Stretch | None, notes: list[Diagnostic]) -> None:
        """Take the result of `job`, and move on to the next."""
        match self.job, result:
            case SectionPdf() as job, Section() as section:
                self.done.append((job, section, notes))
                self.job = None
            case StretchPdf(job=job), Stretch() as stretch:
                self.done.append((job, stretch.section, notes))
                self._passage = _tail(self._passage, stretch.units)
                self._footnotes, self._size = stretch.footnotes, STRETCH_PAGES
                self.job = self._next_job()
            case StretchPdf(job=job), None:  # There was no good cut, so more pages are searched.
                self._size = self._pages(_nodes(job.passages[0])) * 1.25
                self.job = self._next_job()


def typeset(sections: Sequence[Sequence[Passage]], job_for: JobFor, runner: JobRunner) -> list[Typeset]:
    """Lay out the sections side by side. One that starts with a very long passage comes back as several."""
    progress = [_Progress(passages, job_for) for passages in sections]
    while jobs := {one: one.job for one in progress if one.job}:
        results: list[tuple[Section | Stretch | None, list[Diagnostic]]] = runner.run_all(list(jobs.values()))
        for one, (result, notes) in zip(jobs, results, strict=True):
            one.take(result, notes)
    return [done for one in progress for done in one.done]


def _nodes(passage: Passage) -> Nodes:
    """What may be cut: a chapter's prose, or the listings of the reference."""
    return reference.as_nodes(passage.view["reference"]) if passage.template == "reference" else passage.nodes


def _units(passage: Passage) -> list[tuple[int, Node | str]]:
    """The units as `FlowHtml` counts them, each after the number of its node."""
    units: list[tuple[int, Node | str]] = []
    for number, node in enumerate(_nodes(passage)):
        if isinstance(node, EntriesBlock) and node.entries:
            units += [(number, replace(node, entries=(entry,))) for entry in node.entries]
        elif not isinstance(node, str) or node.strip():
            units.append((number, node))
    return units


def _joined(units: Sequence[tuple[int, Node | str]]) -> Nodes:
    """Puts together again the units that have the number of the same node."""
    nodes: list[Node | str] = []
    for _, group in groupby(units, lambda unit: unit[0]):
        first, *rest = (unit for _, unit in group)
        if isinstance(first, EntriesBlock):
            later = (entry for unit in rest if isinstance(unit, EntriesBlock) for entry in unit.entries)
            first = replace(first, entries=(*first.entries, *later))
        nodes.append(first)
    return tuple(nodes)


def _head(passage: Passage, count: int) -> Passage:
    """The passage with only its first `count` units. The reference loses its rolls, which come last."""
    head = _with_nodes(passage, _joined(_units(passage)[:count]))
    return replace(head, view={**head.view, "rolls": []}) if passage.template == "reference" else head


def _tail(passage: Passage, count: int) -> Passage:
    """The rest of the passage, after `count` units."""
    tail = _with_nodes(passage, _joined(_units(passage)[count:]))
    in_rolls = passage.nodes[sum(len(one.nodes) for one in passage.view.get("reference", ())) :]
    nodes = (*tail.nodes, *in_rolls) if passage.template == "reference" else tail.nodes
    return replace(tail, nodes=nodes, continues=True, runs_on=False, opener="plain")


def _with_nodes(passage: Passage, nodes: Nodes) -> Passage:
    if passage.template == "reference":
        listings = reference.as_listings(nodes, passage.view["reference"])
        listed = tuple(node for listing in listings for node in listing.nodes)
        return replace(passage, view={**passage.view, "reference": listings}, nodes=listed)
    chapter = replace(passage.view["chapter"], prose=Prose(nodes))
    return replace(passage, view={**passage.view, "chapter": chapter}, nodes=nodes)
