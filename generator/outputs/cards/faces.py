"""Fits cards' text: the art gives way, then the type shrinks, then the text goes on to further cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from generator.diagnostics import Diagnostic
from generator.model.prints import Back
from generator.model.sizes import SMALLEST_TYPE, Size
from generator.model.text import Element, Image, Nodes, plain, walk
from generator.outputs.cards.continuing import MOST_PARTS, Fit, Flow
from generator.outputs.cards.proportions import LEAST_ART, POINT, Proportions, text_lines
from generator.outputs.cards.views import CardView
from generator.outputs.html.printing import Printing
from generator.outputs.html.style import Style
from generator.outputs.pictures import too_coarse
from generator.pdf.pages import SourcePage
from generator.pdf.typesetting.fitting import Fitted, measure, settle, smaller_type
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.metrics import metrics
from generator.pdf.typesetting.text_fill import TextFill, drawn_pictures

# A text that seems to need this many cards is not tried on one.
_HOPELESS = 1.6
_SHORT_BACK = 60


@dataclass(frozen=True)
class Setting:
    """One face as it is to be laid out. `art` is the height of the picture, and `part` says "part 2 of 3".

    `tight` closes its lines up.
    """

    card: CardView
    is_back: bool
    body: Nodes
    type_size: float
    title_size: float = 0
    art: float = 0
    part: str = ""
    tight: bool = False

    @property
    def picture(self) -> Image | None:
        """A back that is nothing but a picture is filled by it."""
        match self.body:
            case (Element(tag="p", children=(Image() as image,)),) if self.is_back:
                return image
        return None


@dataclass(frozen=True)
class FittedCard:
    """The front and own back (if any) of each card that an entry takes. With an error, there are none."""

    parts: tuple[tuple[SourcePage, SourcePage | None], ...]
    notes: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class Faces:
    """A run of cards. Own backs are dressed as `back`, so that they show nothing but their text."""

    style: Style
    size: Size
    bleed: float
    type_size: float
    footer: str
    back: Back
    cards: tuple[CardView, ...]

    def run(self) -> list[FittedCard]:
        return _Fitter(self).fitted()


class _Fitter:
    def __init__(self, job: Faces) -> None:
        self.job = job
        self.proportions = Proportions(job.size)
        self.printing = Printing(job.style, "cards", (self.proportions.text_width, job.size.height * 0.35))

    def lay_out(self, settings: Sequence[Setting]) -> list[Page]:
        job = self.job
        view: dict[str, Any] = {"size": job.size, "bleed": job.bleed, "footer": job.footer, "back": job.back}
        return self.printing.lay_out("print/cards.html", faces=settings, proportions=self.proportions, **view)

    def fitted(self) -> list[FittedCard]:
        firsts = [setting for card in self.job.cards for setting in self._first(card)]
        attempts = zip(firsts, settle(list(map(self._tried, firsts)), self.lay_out, _tightened), strict=True)
        pages: list[Page] = []
        found = []
        for card in self.job.cards:
            sides = [next(attempts) for _ in range(2 if card.back else 1)]
            front, *back = (attempt for _, attempt in sides)
            is_whole = all(attempt.fits and attempt.item.body is first.body for first, attempt in sides)
            parts = [(front, back[0] if back else None)] if is_whole else self._continued(sides)
            numbers = []
            for pair in parts:
                numbers.append([len(pages) + side for side, one in enumerate(pair) if one])
                pages += [one.page for one in pair if one]
            found.append((numbers, self._notes(card, parts)))
        if not pages:
            return [FittedCard((), notes) for _, notes in found]
        source, size = self.printing.source_pdf(pages), self.job.size.grown(self.job.bleed)

        def faces(front: int, back: int | None = None) -> tuple[SourcePage, SourcePage | None]:
            return SourcePage(source, front, size), None if back is None else SourcePage(source, back, size)

        # What the typesetter said of the run as a whole is told at its first card.
        told = {note for _, notes in found for note in notes}
        found[0] = found[0][0], (*found[0][1], *(one for one in self.printing.warnings if one not in told))
        return [FittedCard(tuple(faces(*pair) for pair in numbers), notes) for numbers, notes in found]

    def _cards(self, setting: Setting, nodes: Nodes, size: float) -> float:
        """Roughly how many cards a text would fill."""
        font, em = metrics(self.job.style.font(self.job.style.theme.body_font)), size * POINT
        lines = text_lines(nodes, font, max(1, self.proportions.text_width / em))
        return lines * em * 1.15 / max(5, self.job.size.height - (16 if setting.is_back else 22))

    def _tried(self, setting: Setting) -> Setting:
        """Of a text that plainly cannot fit, only enough to show that. Laying it all out could take a minute."""
        if len(plain(setting.body)) < self.job.size.width * self.job.size.height / 4:
            return setting
        cards = self._cards(setting, setting.body, SMALLEST_TYPE)
        return replace(setting, body=(), art=0, type_size=SMALLEST_TYPE) if cards > _HOPELESS else setting

    def _first(self, card: CardView) -> list[Setting]:
        title, art = self.proportions.first_fit(card, self.job.type_size, self.job.style)
        front = Setting(card, False, card.body, self.job.type_size, title, art)
        back_size = self.proportions.type_size + (4 if len(plain(card.back)) < _SHORT_BACK else 1)
        return [front, Setting(card, True, card.back, back_size)] if card.back else [front]

    def _continued(
        self, sides: list[tuple[Setting, Fitted[Setting]]]
    ) -> list[tuple[Fitted[Setting], Fitted[Setting] | None]]:
        fronts, *rest = (self._parts(*side) for side in sides)
        backs = rest[0] if rest else []
        if not fronts or (rest and not backs):
            return []
        count = max(len(fronts), len(backs))
        parts = []
        for number in range(count):
            label = self.job.style.words("card-part", number=number + 1, count=count) if count > 1 else ""
            faces = [replace(fronts[number] if number < len(fronts) else replace(fronts[0], body=()), part=label)]
            if number < len(backs) or len(backs) == 1:
                faces.append(backs[min(number, len(backs) - 1)])
            first, *second = measure(faces, self.lay_out)
            parts.append((first, second[0] if second else None))
        return parts if all(one.fits for pair in parts for one in pair if one) else []

    def _parts(self, first: Setting, attempt: Fitted[Setting]) -> list[Setting]:
        """The text in parts that each fit, or none if it cannot be parted so."""
        if attempt.fits and attempt.item.body is first.body:
            return [attempt.item]

        def setting(nodes: Nodes, fit: Fit) -> Setting:
            size = max(SMALLEST_TYPE, round(first.type_size * fit.scale, 1))
            return replace(first, body=nodes, art=0, type_size=size, tight=fit.tight)

        def trial(nodes: Nodes, fit: Fit, is_first: bool) -> TextFill:
            (tried,) = measure([setting(nodes, fit)], self.lay_out)
            height = tried.page.boxes.get("text", tried.page.boxes["flow"]).height
            return TextFill(height, max(0.01, height - tried.excess), 2 if tried.page.too_wide else 0)

        flow = Flow(trial, lambda nodes, fit: self._cards(first, nodes, first.type_size * fit.scale))
        found = flow.parted(first.body, SMALLEST_TYPE / first.type_size)
        return [setting(body, found[0]) for body in found[1]] if found else []

    def _notes(
        self, card: CardView, parts: list[tuple[Fitted[Setting], Fitted[Setting] | None]]
    ) -> tuple[Diagnostic, ...]:
        name, size = f"“{card.title[:60]}”", self.job.size
        hint = "Shorten it, or choose a larger card size."
        if not parts:
            message = f"{name} cannot be fitted on cards of {size}: its title, a table or a picture is too large"
            return (Diagnostic("error", f"{message}, or it needs over {MOST_PARTS} cards", None, hint),)
        notes: list[Diagnostic | None] = []
        front, back = parts[0]
        if self.proportions.unbroken_title_size(card, self.job.style) < SMALLEST_TYPE - 0.3:
            notes.append(Diagnostic("warning", f"a word of the name {name} is too long for one line", None, hint))
        if card.image:
            # A replaced template may show the picture in a place of its own.
            drawn = drawn_pictures(front.page).items()
            rooms = [room for address, room in drawn if self.printing.pictures.get(address) == card.image]
            lost = Diagnostic("warning", f"the text of {name} leaves no room for its picture", None, hint)
            notes.append(
                too_coarse(card.image, rooms[0].width, rooms[0].height, card.crop)
                if rooms
                else None
                if front.item.art
                else lost
            )
        if back and back.item.picture:
            whole = size.grown(self.job.bleed)
            notes.append(too_coarse(back.item.picture.picture, whole.width, whole.height))
        prose = walk((*card.body, *(() if back and back.item.picture else card.back)), into_blocks=True)
        notes += [self.printing.coarse(node) for node in prose if isinstance(node, Image)]
        return tuple(filter(None, notes))


def _tightened(attempt: Fitted[Setting]) -> Setting | None:
    setting, excess = attempt.item, max(0, attempt.excess)
    if setting.art and excess:
        art = round(setting.art - excess - 0.15, 1)
        return replace(setting, art=art if art >= LEAST_ART else 0)
    size = smaller_type(setting.type_size, attempt.page.boxes.get("text", attempt.page.boxes["flow"]).height, excess)
    if size is None:
        return None if setting.tight else replace(setting, tight=True)
    return replace(setting, type_size=size)
