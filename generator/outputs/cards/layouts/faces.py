"""Typesets designs. Each box is fitted on its own: its type shrinks, its lines close up, and then it may continue."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from generator.diagnostics import Diagnostic, Problem
from generator.model.designs import Box, Design, Rect
from generator.model.labelled_lines import with_tables_as_lines
from generator.model.outlines import POLYGONS, shares
from generator.model.sizes import SMALLEST_TYPE, Size
from generator.model.text import Element, Node, Nodes, plain
from generator.outputs import typesetting
from generator.outputs.cards.continuing import MOST_PARTS, Fit, TextDivider
from generator.outputs.cards.layouts import estimates
from generator.outputs.cards.layouts.gradients import stops
from generator.outputs.cards.layouts.html import DesignHtml, Edges, Paint
from generator.outputs.cards.layouts.inks import hex_of, inked
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.html.style import Style
from generator.outputs.pictures import Reduced, pixels
from generator.pdf.finishing.drawing import Imprint, Ornament, Shading
from generator.pdf.pages import SourcePage
from generator.pdf.typesetting.fitting import Attempt, largest_that_fit
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.text_fill import TextFill, text_fills

# A first guess may seem a little too large, since only the typesetter knows. One that is far too large is not tried.
_HOPEFUL, _HOPELESS = 1.12, 1.6


@dataclass(frozen=True)
class FittedSide:
    """A typeset design: a face for each card that it takes, or none if it has an error.

    Each note comes with the number of its box, or -1. `fills` has for each box the scale of its type, and the share of
    its height that the text takes (or of its width, if it holds one line).
    """

    faces: tuple[SourcePage, ...]
    notes: tuple[tuple[int, Diagnostic], ...]
    fills: tuple[tuple[float, float], ...] = ()


class _PrintedDesign(DesignHtml):
    """A design's HTML for print, in millimetres and with bleed."""

    html: PrintHtml

    def length(self, millimetres: float) -> str:
        return f"{round(millimetres, 4):g}mm"

    def position(self, rect: Rect, box: Box) -> str:
        return super().position(replace(rect, left=rect.left + self.bleed, top=rect.top + self.bleed), box)

    def ornament(self, ornament: Ornament) -> Paint:
        return f"{self.html.draw(ornament)};", ""

    def picture(self, box: Box, rect: Rect, spill: Edges) -> Paint:
        assert box.image
        size, is_cut = Size(round(rect.width, 3), round(rect.height, 3)), box.crop and not box.stretch
        job = Reduced(box.image, pixels(size.width), pixels(size.height), is_cut, box.focus)
        face = self.html.picture_face(job, size, "contain" if not box.crop else "fill" if box.stretch else "cover")
        whole = rect.grown(*spill)
        left, top, right, bottom = (
            side / length for side, length in zip(spill, (whole.width, whole.height) * 2, strict=True)
        )
        clip = shares(box.shape, size) if box.shape in POLYGONS else ()
        imprint = Imprint(face, None, (left, top, right, bottom), clip, mirrored=self.bleed > 0 and box.crop)
        return f"{self.html.draw((imprint,))};", ""

    def gradient(self, box: Box, rect: Rect, spill: Edges) -> Paint:
        assert box.gradient
        left, top, right, bottom = spill
        bounds = -left / rect.width, -top / rect.height, 1 + right / rect.width, 1 + bottom / rect.height
        clip = shares(box.shape, rect.size) if box.shape in POLYGONS else ()
        shading = Shading(tuple(stops(box.gradient)), box.gradient.ends, bounds, clip)
        return f"{self.html.resources.ornaments.background(shading)};", ""

    def words(self, box: Box, nodes: Sequence[Node | str]) -> str:
        self.html.ink, self.html.room = (
            hex_of(box.colour) if box.colour else "",
            (box.inside.width, max(box.inside.height / 2, 12)),
        )
        return super().words(box, nodes)

    def prose(self, box: Box, words: str) -> str:
        behind = ""
        if box.text_shadow:
            shade, fall = hex_of(box.text_shadow.colour), self.length(box.text_shadow.width)
            paint = self.html.stroked(shade, box.outline.width) if box.outline else f"color:{shade}"
            css = f"{paint};transform:translate({fall},{fall})"
            behind += f'<div class="outline-behind text-shadow" style="{css}">{words}</div>'
        if box.outline:
            stroke = self.html.stroked(hex_of(box.outline.colour), box.outline.width)
            behind += f'<div class="outline-behind" style="{stroke}">{words}</div>'
        if not behind:
            return words
        return f'<div class="outlined">{behind}<div class="outline-before">{words}</div></div>'


@dataclass(frozen=True)
class _Setting:
    """A design, and the fit of each of its boxes. `emptied` numbers the boxes whose text is left out as hopeless."""

    design: Design
    fits: tuple[Fit, ...]
    emptied: frozenset[int] = frozenset()

    def changed(self, number: int, children: Nodes, fit: Fit) -> "_Setting":
        """With other contents and another fit for one box."""
        boxes, fits = list(self.design.boxes), list(self.fits)
        boxes[number], fits[number] = replace(boxes[number], children=children), fit
        return replace(self, design=replace(self.design, boxes=tuple(boxes)), fits=tuple(fits))


@dataclass(frozen=True)
class _Measured:
    """A laid-out face. `fills` says how full each box with text is, by the box's number."""

    page: Page
    fills: dict[int, TextFill]

    @property
    def overfull(self) -> set[int]:
        return {number for number, fill in self.fills.items() if not fill.fits}


_Face = Attempt[_Setting, _Measured]


@dataclass(frozen=True)
class DesignFaces:
    """The job that typesets a run of designs, all of one size."""

    style: Style
    bleed: float
    cards: tuple[Design, ...]

    def run(self) -> list[FittedSide]:
        size = self.cards[0].size
        html = PrintHtml(self.style, "layouts", (size.width, size.height))
        designs = [self._with_narrow_tables(html, inked(design, self.style.low_ink)) for design in self.cards]
        firsts = [self._first_setting(design) for design in designs]
        fitted = largest_that_fit(firsts, partial(self._attempt_all, html), _next_setting)
        outcomes = [self._pages_of(html, design, best) for design, best in zip(designs, fitted, strict=True)]
        for design, (own, _) in zip(designs, outcomes, strict=True):
            for box in design.boxes:
                html.means(box.children, own)
        faces: list[SourcePage] = []
        if pages := [page for own, _ in outcomes for page in own]:
            source = typesetting.source_pdf(pages, html.resources)
            faces = [SourcePage(source, number, size.grown(self.bleed)) for number in range(len(pages))]
        shares = typesetting.shared_out(html.resources.warnings, [len(own) for own, _ in outcomes])
        for (_, notes), share in zip(outcomes, shares, strict=True):
            notes.extend((-1, note) for note in share)
        remaining = iter(faces)
        return [
            FittedSide(tuple(next(remaining) for _ in own), tuple(notes), _fills(best))
            for (own, notes), best in zip(outcomes, fitted, strict=True)
        ]

    def _attempt_all(self, html: PrintHtml, settings: Sequence[_Setting]) -> list[_Face]:
        faces = [(one.design.layout, _PrintedDesign(html, one.design, self.bleed).boxes(one.fits)) for one in settings]
        document = html.document("print/layouts.html", faces=faces, size=self.cards[0].size, bleed=self.bleed)
        pages = typesetting.lay_out(document, html.resources)
        numbers = [[n for n, box in enumerate(one.design.boxes) if box.children] for one in settings]
        fills = list(map(text_fills, pages))
        if list(map(len, fills)) != list(map(len, numbers)):
            hint = "Check any changed templates or CSS: each card needs one page, and its boxes must not be hidden."
            raise Problem("the text of a card cannot be measured", hint)
        attempts = []
        for setting, page, own_numbers, own_fills in zip(settings, pages, numbers, fills, strict=True):
            measured = _Measured(page, dict(zip(own_numbers, own_fills, strict=True)))
            attempts.append(Attempt(setting, measured, not measured.overfull))
        return attempts

    def _with_narrow_tables(self, html: PrintHtml, design: Design) -> Design:
        """The design with labelled lines in place of each table that is too wide for its box in the smallest type."""

        def narrowed(box: Box) -> Box:
            def is_too_wide(table: Nodes) -> bool:
                alone = replace(design, boxes=(box.but(children=table, image=None, pattern=""),))
                trial = _Setting(alone, (Fit(estimates.least_scale(box)),))
                return self._attempt_all(html, [trial])[0].result.fills[0].is_too_wide

            children = with_tables_as_lines(box.children, self.style.words, is_too_wide)
            return box if children is box.children else box.but(children=children)

        return replace(design, boxes=tuple(map(narrowed, design.boxes)))

    def _first_setting(self, design: Design) -> _Setting:
        """A guess at each box's fit. A text that plainly cannot fit is left out, since it would be slow to lay out."""
        setting = _Setting(design, (Fit(),) * len(design.boxes))
        for number, box in enumerate(design.boxes):
            if (fit := estimates.guessed_fit(box, self.style, _HOPEFUL)) == Fit():
                continue
            if estimates.height(box, box.children, fit, self.style) > _HOPELESS * box.inside.height + 5:
                setting = replace(setting.changed(number, (), fit), emptied=setting.emptied | {number})
            else:
                setting = setting.changed(number, box.children, fit)
        return setting

    def _pages_of(
        self, html: PrintHtml, design: Design, best: _Face
    ) -> tuple[list[Page], list[tuple[int, Diagnostic]]]:
        """The pages that one design takes, which are none if it has an error, and its notes by box number."""
        unfitted, boxes = _unfitted(best), design.boxes
        broken = (n for n, fit in enumerate(best.setting.fits) if fit.broken and n not in unfitted)
        notes = [(n, _broken_word(design, boxes[n])) for n in broken]
        if not unfitted:
            return [best.result.page], notes
        divided = {
            n: parts for n in unfitted if boxes[n].continues and (parts := self._divided(html, design, boxes[n]))
        }
        if not (failed := unfitted - divided.keys()):
            cards = self._attempt_all(html, self._continued(design, best.setting, divided))
            if not (failed := {number for card in cards for number in card.result.overfull}):
                return [card.result.page for card in cards], notes
        return [], notes + [(n, _no_room(design, boxes[n])) for n in sorted(failed)]

    def _continued(
        self, design: Design, setting: _Setting, divided: dict[int, tuple[Fit, list[Nodes]]]
    ) -> list[_Setting]:
        """A setting for each card, given the fit and the parts of each box whose text was divided."""
        count = max(len(bodies) for _, bodies in divided.values())
        cards = [setting] * count
        for number, (fit, bodies) in divided.items():
            for part in range(count):
                body = self._labelled(design.boxes[number], bodies[part], part, count) if part < len(bodies) else ()
                cards[part] = cards[part].changed(number, body, fit)
        return cards

    def _labelled(self, box: Box, body: Nodes, part: int, count: int) -> Nodes:
        """One part of a box's text, followed by "part 2 of 3". Later parts repeat the name, if the box shows it."""
        names = tuple(one for one in box.children if isinstance(one, Box) and one.shows_name) if part else ()
        if count == 1:
            return *names, *body
        label = self.style.words("card-part", number=part + 1, count=count)
        return *names, *body, Element((label,), tag="p", attributes=(("class", "card-part"),))

    def _divided(self, html: PrintHtml, design: Design, box: Box) -> tuple[Fit, list[Nodes]] | None:
        """The fit and the parts of a text that is too long for its box, or None if it cannot be divided."""
        alone = _Setting(replace(design, boxes=(replace(box, image=None, pattern=""),)), (Fit(),))

        def trial(nodes: Nodes, fit: Fit, is_first: bool) -> TextFill:
            setting = alone.changed(0, self._labelled(box, nodes, 0 if is_first else 1, MOST_PARTS), fit)
            return self._attempt_all(html, [setting])[0].result.fills[0]

        def guess(nodes: Nodes, fit: Fit) -> float:
            return estimates.height(box, nodes, fit, self.style) / max(1, box.inside.height - 6)

        # The longest text sets how small the type goes, so that a title need not be as small as it.
        texts = (one for one in box.boxes() if one.holds != "stack")
        longest = max(texts, key=lambda one: len(plain(one.children)))
        return TextDivider(trial, guess).divided(box.children, estimates.least_scale(longest), self.style.words)


def _unfitted(face: _Face) -> set[int]:
    """The numbers of the boxes that do not hold all their text."""
    return face.result.overfull | face.setting.emptied


def _fills(face: _Face) -> tuple[tuple[float, float], ...]:
    """The value of `FittedSide.fills`."""
    fills = []
    for number, (box, fit) in enumerate(zip(face.setting.design.boxes, face.setting.fits, strict=True)):
        fill = face.result.fills.get(number, TextFill(0, 1))
        is_one_line = fill.room < 2.4 * box.size * fit.scale * estimates.POINT
        full = fill.widest if is_one_line else fill.height / fill.room
        fills.append((fit.scale, round(max(full, number in _unfitted(face)), 3)))
    return tuple(fills)


def _next_setting(attempts: Sequence[_Face]) -> _Setting | None:
    """The last setting with a tighter fit for each overfull box, or None if no such box can be tightened."""
    last = attempts[-1]
    setting = last.setting
    for number in last.result.overfull:
        box = setting.design.boxes[number]
        if fit := _tighter(box, setting.fits[number], last.result.fills[number]):
            setting = setting.changed(number, box.children, fit)
    return None if setting is last.setting else setting


def _tighter(box: Box, fit: Fit, fill: TextFill) -> Fit | None:
    """The next fit for an overfull box: smaller type, then broken words or closer lines. None if none is left."""
    least = estimates.least_scale(box)
    if fit.scale > least:
        share = max(0, fill.room) / max(0.1, fill.height)
        is_one_line = fill.height < 1.6 * box.size * fit.scale * estimates.POINT
        wanted = min(share if is_one_line else max(0.9, math.sqrt(share)), 1 / max(1, fill.widest), 0.98)
        return replace(fit, scale=max(least, math.floor(fit.scale * wanted * 1000) / 1000))
    if fill.is_too_wide and not fit.broken:
        return replace(fit, broken=True)
    return None if fit.tight or fill.is_too_wide else replace(fit, tight=True)


def _broken_word(design: Design, box: Box) -> Diagnostic:
    message = f"a word of “{design.name[:60]}” is too long for the box `{box.name}`, and is broken over two lines"
    return Diagnostic("warning", message, None, "Widen the box, or shorten the word.")


def _no_room(design: Design, box: Box) -> Diagnostic:
    message = (
        f"the text of “{design.name[:60]}” does not fit the box `{box.name}` at {min(box.size, SMALLEST_TYPE):g} pt"
    )
    if box.continues:
        reason = f"a picture is too large for it, or it needs over {MOST_PARTS} cards"
        return Diagnostic("error", f"{message}: {reason}", None, "Enlarge the box, or shorten the text.")
    hint = "Enlarge the box, shorten the text, or add `continues: true` (further cards) or `continues: back`."
    return Diagnostic("error", message, None, hint)
