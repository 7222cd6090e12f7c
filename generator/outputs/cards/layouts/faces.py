"""Typesets designs. Each box is fitted on its own: its type shrinks, its lines close up, and then it may continue."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from generator.diagnostics import Diagnostic, Problem
from generator.model.designs import Box, Design, Rect
from generator.model.outlines import shares
from generator.model.sizes import SMALLEST_TYPE, Size
from generator.model.text import Element, Node, Nodes, plain
from generator.outputs.cards.continuing import MOST_PARTS, Fit, Flow
from generator.outputs.cards.layouts import estimates
from generator.outputs.cards.layouts.html import DesignHtml, Edges, Paint
from generator.outputs.cards.layouts.inks import hex_of, inked
from generator.outputs.html.printing import Printing
from generator.outputs.html.style import Style
from generator.outputs.pictures import Reduced, pixels
from generator.pdf.finishing.drawing import Imprint, Ornament
from generator.pdf.pages import SourcePage
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.text_fill import TextFill, text_fills

# A first guess may seem a little too large, since only the typesetter knows. One that is far too large is not tried.
_HOPEFUL, _HOPELESS = 1.12, 1.6


@dataclass(frozen=True)
class FittedSide:
    """A face for each card that a design takes; none if it has an error. Notes have the number of their box, or -1.

    `fills` has for each box the scale of its type, and the share of its height (or a lone line's width) that is taken.
    """

    faces: tuple[SourcePage, ...]
    notes: tuple[tuple[int, Diagnostic], ...]
    fills: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True)
class DesignFaces:
    """A run of designs, all of one size."""

    style: Style
    bleed: float
    cards: tuple[Design, ...]

    def run(self) -> list[FittedSide]:
        return _Fitter(self).fitted()


class _PrintedDesign(DesignHtml):
    html: Printing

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
        clip = shares("hexagon", size) if box.shape == "hexagon" else ()
        imprint = Imprint(face, None, (left, top, right, bottom), clip, mirrored=self.bleed > 0 and box.crop)
        return f"{self.html.draw((imprint,))};", ""

    def words(self, box: Box, nodes: Sequence[Node | str]) -> str:
        self.html.ink, self.html.room = (
            hex_of(box.colour) if box.colour else "",
            (box.inside.width, max(box.inside.height / 2, 12)),
        )
        return super().words(box, nodes)

    def prose(self, box: Box, words: str) -> str:
        if not box.outline:
            return words
        stroke = self.html.stroked(hex_of(box.outline.colour), box.outline.width)
        behind = f'<div class="outline-behind" style="{stroke}">{words}</div>'
        return f'<div class="outlined">{behind}<div class="outline-before">{words}</div></div>'


@dataclass(frozen=True)
class _Setting:
    design: Design
    fits: tuple[Fit, ...]

    def changed(self, number: int, children: Nodes, fit: Fit) -> "_Setting":
        boxes, fits = list(self.design.boxes), list(self.fits)
        boxes[number], fits[number] = replace(boxes[number], children=children), fit
        return _Setting(replace(self.design, boxes=tuple(boxes)), tuple(fits))


class _Fitter:
    def __init__(self, job: DesignFaces) -> None:
        self.job, self.style, self.size = job, job.style, job.cards[0].size
        self.printing = Printing(job.style, "layouts", (self.size.width, self.size.height))

    def _measured(self, settings: Sequence[_Setting]) -> list[tuple[Page, dict[int, TextFill]]]:
        faces = [
            (one.design.layout, _PrintedDesign(self.printing, one.design, self.job.bleed).boxes(one.fits))
            for one in settings
        ]
        pages = self.printing.lay_out("print/layouts.html", faces=faces, size=self.size, bleed=self.job.bleed)
        numbers = [[n for n, box in enumerate(one.design.boxes) if box.children] for one in settings]
        found = list(map(text_fills, pages))
        if list(map(len, found)) != list(map(len, numbers)):
            hint = "Check any changed templates or CSS: each card needs one page, and its boxes must not be hidden."
            raise Problem("the text of a card cannot be measured", hint)
        return [(page, dict(zip(*pair, strict=True))) for page, *pair in zip(pages, numbers, found, strict=True)]

    def fitted(self) -> list[FittedSide]:
        designs = [inked(design, self.style.low_ink) for design in self.job.cards]
        pages: list[Page] = []
        found = []
        for design, (setting, page, left) in zip(designs, self._settled(designs), strict=True):
            notes = [
                (n, _broken_word(design, design.boxes[n]))
                for n, fit in enumerate(setting.fits)
                if fit.broken and n not in left
            ]
            own = self._continued(design, setting, left, notes) if left else [page]
            found.append((range(len(pages), len(pages) + len(own)), notes, _fills(setting, page, left)))
            pages += own
        source, size = self.printing.source_pdf(pages) if pages else None, self.size.grown(self.job.bleed)
        found[0][1].extend((-1, one) for one in dict.fromkeys(self.printing.warnings))
        return [
            FittedSide(tuple(SourcePage(source, n, size) for n in numbers if source), tuple(notes), fills)
            for numbers, notes, fills in found
        ]

    def _first(self, design: Design) -> tuple[_Setting, set[int]]:
        """Boxes that plainly cannot fit are left empty, and their numbers given."""
        setting, left = _Setting(design, (Fit(),) * len(design.boxes)), set()
        for number, box in enumerate(design.boxes):
            if (fit := estimates.guessed_fit(box, self.style, _HOPEFUL)) != Fit():
                is_hopeless = estimates.height(box, box.children, fit, self.style) > _HOPELESS * box.inside.height + 5
                setting = setting.changed(number, () if is_hopeless else box.children, fit)
                left |= {number} if is_hopeless else set()
        return setting, left

    def _settled(self, designs: Sequence[Design]) -> list[tuple[_Setting, Page, set[int]]]:
        """Lays everything out, then again just what overflowed. Also gives the boxes that still do not fit."""
        waiting = dict(enumerate(map(self._first, designs)))
        settled = {}
        while waiting:
            attempts = zip(waiting.items(), self._measured([one for one, _ in waiting.values()]), strict=True)
            waiting = {}
            for (card, (setting, left)), (page, measures) in attempts:
                settled[card] = setting, page, left
                for number, fill in ((n, one) for n, one in measures.items() if not one.fits and n not in left):
                    box = setting.design.boxes[number]
                    if fit := _tighter(box, setting.fits[number], fill):
                        setting = setting.changed(number, box.children, fit)
                        waiting[card] = setting, left
                    else:
                        left.add(number)
        return [settled[card] for card in range(len(designs))]

    def _continued(
        self, design: Design, setting: _Setting, left: set[int], notes: list[tuple[int, Diagnostic]]
    ) -> list[Page]:
        parted = {n: self._parted(design, design.boxes[n]) if design.boxes[n].continues else None for n in sorted(left)}
        notes += [(n, _no_room(design, design.boxes[n])) for n, parts in parted.items() if not parts]
        if not all(parted.values()):
            return []
        count = max(len(parts[1]) for parts in parted.values() if parts)
        cards = [setting] * count
        for number, (fit, bodies) in ((n, parts) for n, parts in parted.items() if parts):
            for part in range(count):
                body = bodies[part] if part < len(bodies) else ()
                cards[part] = cards[part].changed(
                    number, body and self._on_part(design.boxes[number], body, part, count), fit
                )
        measured = self._measured(cards)
        unfit = {n for _, measures in measured for n, fill in measures.items() if not fill.fits}
        notes += [(n, _no_room(design, design.boxes[n])) for n in sorted(unfit)]
        return [] if unfit else [page for page, _ in measured]

    def _on_part(self, box: Box, body: Nodes, part: int, count: int) -> Nodes:
        """A further card has the name again, if that was in this box, and each says which part it is."""
        names = tuple(one for one in box.children if isinstance(one, Box) and one.shows_name) if part else ()
        label = self.style.words("card-part", number=part + 1, count=count)
        return (
            *names,
            *body,
            *((Element((label,), tag="p", attributes=(("class", "card-part"),)),) if count > 1 else ()),
        )

    def _parted(self, design: Design, box: Box) -> tuple[Fit, list[Nodes]] | None:
        alone = _Setting(replace(design, boxes=(replace(box, image=None, pattern=""),)), (Fit(),))

        def trial(nodes: Nodes, fit: Fit, is_first: bool) -> TextFill:
            setting = alone.changed(0, self._on_part(box, nodes, 0 if is_first else 1, MOST_PARTS), fit)
            return self._measured([setting])[0][1][0]

        def guess(nodes: Nodes, fit: Fit) -> float:
            return estimates.height(box, nodes, fit, self.style) / max(1, box.inside.height - 6)

        # The longest text sets how small the type goes, so that a title need not be as small as it.
        texts = (one for one in box.boxes() if one.holds != "stack")
        longest = max(texts, key=lambda one: len(plain(one.children)))
        return Flow(trial, guess).parted(box.children, estimates.least_scale(longest))


def _fills(setting: _Setting, page: Page, left: set[int]) -> tuple[tuple[float, float], ...]:
    measures, fills = iter(text_fills(page)), []
    for number, (box, fit) in enumerate(zip(setting.design.boxes, setting.fits, strict=True)):
        fill = next(measures) if box.children else TextFill(0, 1)
        is_one_line = fill.room < 2.4 * box.size * fit.scale * estimates.POINT
        full = fill.widest if is_one_line else fill.height / fill.room
        fills.append((fit.scale, round(max(full, number in left), 3)))
    return tuple(fills)


def _tighter(box: Box, fit: Fit, fill: TextFill) -> Fit | None:
    """Text's area goes with the square of its size, which saves bisecting."""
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
        reason = f"a table or a picture is too large for it, or it needs over {MOST_PARTS} cards"
        return Diagnostic("error", f"{message}: {reason}", None, "Enlarge the box, or shorten the text.")
    hint = "Enlarge the box, shorten the text, or add `continues: true` (further cards) or `continues: back`."
    return Diagnostic("error", message, None, hint)
