"""Fits the text of built-in cards: the art shrinks, then the type, and then the text goes on to further cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from generator.diagnostics import Diagnostic
from generator.model.labelled_lines import with_tables_as_lines
from generator.model.prints import Back
from generator.model.sizes import SMALLEST_TYPE, Size
from generator.model.text import Element, Image, Nodes, plain, walk
from generator.outputs import typesetting
from generator.outputs.cards.continuing import MOST_PARTS, Fit, TextDivider
from generator.outputs.cards.proportions import LEAST_ART, POINT, Proportions, text_lines
from generator.outputs.cards.ruler import Ruler, can_measure
from generator.outputs.cards.views import CardView
from generator.outputs.html.measurements import CARD_PADDING
from generator.outputs.html.print_html import PrintHtml
from generator.outputs.html.style import Style
from generator.outputs.pictures import too_coarse
from generator.pdf.pages import SourcePage
from generator.pdf.typesetting.fitting import Attempt, largest_that_fit, overflow, slot_attempts, smaller_type
from generator.pdf.typesetting.measuring import Page
from generator.pdf.typesetting.metrics import metrics
from generator.pdf.typesetting.text_fill import TextFill, drawn_pictures, word_spacing

# A text that seems to need this many cards is not tried on one.
_HOPELESS = 1.6
# The ruler can be out by a line or so.
_NEAR_MISS = 1.05
# An own back with fewer characters than this is set in larger type.
_SHORT_BACK = 60


@dataclass(frozen=True)
class Setting:
    """One face as it is to be laid out.

    `art` is the height of the picture, `part` says "part 2 of 3", and `tight` closes the lines up. A face that
    `is_crowded` seems to have no room for art.
    """

    card: CardView
    is_back: bool
    body: Nodes
    type_size: float
    title_size: float = 0
    art: float = 0
    part: str = ""
    tight: bool = False
    is_crowded: bool = False

    @property
    def picture(self) -> Image | None:
        """The picture that fills the face, if this is a back with nothing else on it."""
        match self.body:
            case (Element(tag="p", children=(Image() as image,)),) if self.is_back:
                return image
        return None


@dataclass(frozen=True)
class FittedCard:
    """The front and own back (if any) of each card that an entry takes. With an error, there are none."""

    parts: tuple[tuple[SourcePage, SourcePage | None], ...]
    notes: tuple[Diagnostic, ...]


_Face = Attempt[Setting, Page]
# One card's front, and its own back if it has one.
_Card = tuple[_Face, _Face | None]


@dataclass(frozen=True)
class Faces:
    """The job that typesets a run of built-in cards. An entry's own back has the colour and pattern of `back`."""

    style: Style
    size: Size
    bleed: float
    type_size: float
    footer: str
    back: Back
    cards: tuple[CardView, ...]

    @property
    def _proportions(self) -> Proportions:
        return Proportions(self.size)

    def run(self) -> list[FittedCard]:
        html = PrintHtml(self.style, "cards", (self._proportions.text_width, self.size.height * 0.35))
        firsts = [self._first_settings(self._with_narrow_tables(html, card)) for card in self.cards]
        fitted = iter(self._fitted(html, [setting for sides in firsts for setting in sides]))
        entries = [self._cards_of(html, [(setting, next(fitted)) for setting in sides]) for sides in firsts]
        notes = [self._notes(html, view, cards) for view, cards in zip(self.cards, entries, strict=True)]
        pages = [face.result for cards in entries for card in cards for face in card if face]
        if not pages:
            return [FittedCard((), own) for own in notes]
        for (front, *backs), cards in zip(firsts, entries, strict=True):
            for nodes in ((front.card.title,), front.body):
                html.means(nodes, [face.result for face, _ in cards])
            for back in backs:
                html.means(back.body, [face.result for _, face in cards if face])
        source, size = typesetting.source_pdf(pages, html.resources), self.size.grown(self.bleed)
        faces = (SourcePage(source, number, size) for number in range(len(pages)))
        reported = {note for own in notes for note in own}
        unreported = (warning for warning in html.resources.warnings if warning not in reported)
        counts = [sum(2 if back else 1 for _, back in cards) for cards in entries]
        notes = [(*own, *more) for own, more in zip(notes, typesetting.shared_out(unreported, counts), strict=True)]
        return [
            FittedCard(tuple((next(faces), next(faces) if back else None) for _, back in cards), own)
            for cards, own in zip(entries, notes, strict=True)
        ]

    def _fitted(self, html: PrintHtml, firsts: Sequence[Setting]) -> list[_Face]:
        """The best attempt at each face. It has no text if that is plainly too long for one face."""
        attempt_all = partial(self._attempt_all, html)
        found = largest_that_fit([self._without_long_text(first) for first in firsts], attempt_all, _tighter)
        # The empty faces have shown how much room there is.
        sized = {n: one for n, first in enumerate(firsts) if (one := self._sized_to_room(first, found[n]))}
        again = dict(zip(sized, largest_that_fit(list(sized.values()), attempt_all, _tighter), strict=True))
        return [again.get(number, face) for number, face in enumerate(found)]

    def _attempt_all(self, html: PrintHtml, settings: Sequence[Setting]) -> list[_Face]:
        view = {"size": self.size, "bleed": self.bleed, "footer": self.footer, "back": self.back}
        document = html.document("print/cards.html", faces=settings, proportions=self._proportions, **view)
        return slot_attempts(settings, typesetting.lay_out(document, html.resources))

    def _with_narrow_tables(self, html: PrintHtml, card: CardView) -> CardView:
        """The card with labelled lines in place of each table that is too wide for it even in the smallest type."""

        def narrowed(nodes: Nodes, is_back: bool = False) -> Nodes:
            def is_too_wide(table: Nodes) -> bool:
                trial = Setting(card, is_back, table, SMALLEST_TYPE, SMALLEST_TYPE)
                return self._attempt_all(html, [trial])[0].result.too_wide is not None

            return with_tables_as_lines(nodes, self.style.words, is_too_wide)

        (boxed,) = narrowed((Element(card.callout, tag="callout"),))
        callout = boxed.children if isinstance(boxed, Element) else card.callout
        return replace(card, text=narrowed(card.text), callout=callout, back=narrowed(card.back, is_back=True))

    def _first_settings(self, card: CardView) -> list[Setting]:
        """A first guess for the front, and for the entry's own back if it has one."""
        title, art = self._proportions.first_fit(card, self.type_size, self.style)
        front = Setting(card, False, card.body, self.type_size, title, max(LEAST_ART, art), is_crowded=art < 0)
        back_size = self._proportions.type_size + (4 if len(plain(card.back)) < _SHORT_BACK else 1)
        return [front, Setting(card, True, card.back, back_size)] if card.back else [front]

    def _estimated_cards(self, setting: Setting, nodes: Nodes, size: float) -> float:
        """Roughly how many cards a text would fill at that type size."""
        font, em = metrics(self.style.font(self.style.theme.body_font)), size * POINT
        lines = text_lines(nodes, font, max(1, self._proportions.text_width / em))
        return lines * em * 1.15 / max(5, self.size.height - (16 if setting.is_back else 22))

    def _without_long_text(self, setting: Setting) -> Setting:
        """Leave out a text that the ruler will fit, or that plainly cannot fit one card: that could take a minute."""
        if setting.is_crowded and can_measure(setting.body, self.style):
            return replace(setting, body=(), art=0)
        if len(plain(setting.body)) < self.size.width * self.size.height / 4:
            return setting
        cards = self._estimated_cards(setting, setting.body, SMALLEST_TYPE)
        return replace(setting, body=(), art=0, type_size=SMALLEST_TYPE) if cards > _HOPELESS else setting

    def _ruler(self, sample: Page) -> Ruler:
        return Ruler(self.style, sample.boxes["text"].width - 2 * CARD_PADDING, word_spacing(sample))

    def _sized_to_room(self, first: Setting, empty: _Face) -> Setting | None:
        """The largest setting at which the ruler finds that a text which was left out fits its face."""
        if empty.setting.body is first.body or not can_measure(first.body, self.style):
            return None
        room, ruler = _room(empty.result), self._ruler(empty.result)
        for tenths in range(round(first.type_size * 10), round(SMALLEST_TYPE * 10) - 1, -1):
            if ruler.height(first.body, tenths / 10, is_tight=False) <= room:
                return replace(first, art=0, type_size=tenths / 10)
        # A further card costs more than a wasted layout, so a near miss is tried.
        is_near = ruler.height(first.body, SMALLEST_TYPE, is_tight=True) <= room * _NEAR_MISS
        return replace(first, art=0, type_size=SMALLEST_TYPE, tight=True) if is_near else None

    def _cards_of(self, html: PrintHtml, sides: Sequence[tuple[Setting, _Face]]) -> list[_Card]:
        """The cards that one entry takes, or none if it cannot be fitted.

        `sides` has the first setting and the best attempt of its front, and then of its own back if it has one.
        """
        if all(_holds_all(first, best) for first, best in sides):
            return [(sides[0][1], sides[1][1] if len(sides) > 1 else None)]
        can_rule = any(not first.is_back and can_measure(first.body, self.style) for first, _ in sides)
        return (can_rule and self._continued(html, sides, by_ruler=True)) or self._continued(html, sides, False)

    def _continued(self, html: PrintHtml, sides: Sequence[tuple[Setting, _Face]], by_ruler: bool) -> list[_Card]:
        """The cards of an entry whose text goes on to further cards, or none if any of them does not fit."""
        divided = [
            [best.setting]
            if _holds_all(first, best)
            else self._divided(html, first, best.result if by_ruler and not first.is_back else None)
            for first, best in sides
        ]
        if not all(divided):
            return []
        fronts, backs = divided[0], divided[1] if len(divided) > 1 else []
        count = max(len(fronts), len(backs))
        planned: list[list[Setting]] = []
        for number in range(count):
            label = self.style.words("card-part", number=number + 1, count=count) if count > 1 else ""
            faces = [replace(fronts[number] if number < len(fronts) else replace(fronts[0], body=()), part=label)]
            if number < len(backs) or len(backs) == 1:
                faces.append(backs[min(number, len(backs) - 1)])
            planned.append(faces)
        made = iter(self._attempt_all(html, [face for faces in planned for face in faces]))
        cards = [(next(made), next(made) if len(faces) > 1 else None) for faces in planned]
        return cards if all(face.fits for card in cards for face in card if face) else []

    def _divided(self, html: PrintHtml, first: Setting, sample: Page | None) -> list[Setting]:
        """A setting for each part of a text that is too long for one face, or none if it cannot be divided.

        Given a `sample` of the face, which shows its room for text, the ruler takes the place of trial layouts.
        """
        ruler = sample and self._ruler(sample)

        def setting(nodes: Nodes, fit: Fit) -> Setting:
            size = max(SMALLEST_TYPE, round(first.type_size * fit.scale, 1))
            return replace(first, body=nodes, art=0, type_size=size, tight=fit.tight)

        def trial(nodes: Nodes, fit: Fit, is_first: bool) -> TextFill:
            if ruler and sample:
                return TextFill(ruler.height(nodes, setting(nodes, fit).type_size, fit.tight), _room(sample))
            page = self._attempt_all(html, [setting(nodes, fit)])[0].result
            return TextFill(_text_height(page), _room(page), 2 if page.too_wide else 0)

        divider = TextDivider(
            trial, lambda nodes, fit: self._estimated_cards(first, nodes, first.type_size * fit.scale)
        )
        found = divider.divided(first.body, SMALLEST_TYPE / first.type_size, self.style.words)
        return [setting(body, found[0]) for body in found[1]] if found else []

    def _notes(self, html: PrintHtml, view: CardView, cards: Sequence[_Card]) -> tuple[Diagnostic, ...]:
        """The error or warnings for one entry."""
        name, hint = f"“{view.title[:60]}”", "Shorten it, or choose a larger card size."
        if not cards:
            message = f"{name} cannot be fitted on cards of {self.size}: its title or a picture is too large"
            return (Diagnostic("error", f"{message}, or it needs over {MOST_PARTS} cards", None, hint),)
        notes: list[Diagnostic | None] = []
        front, back = cards[0]
        if self._proportions.unbroken_title_size(view, self.style) < SMALLEST_TYPE - 0.3:
            notes.append(Diagnostic("warning", f"a word of the name {name} is too long for one line", None, hint))
        if view.image:
            # A replaced template may show the picture in a place of its own.
            drawn = drawn_pictures(front.result).items()
            if rooms := [room for address, room in drawn if html.pictures.get(address) == view.image]:
                notes.append(too_coarse(view.image, rooms[0].width, rooms[0].height, view.crop))
            elif not front.setting.art:
                notes.append(Diagnostic("warning", f"the text of {name} leaves no room for its picture", None, hint))
        if back_picture := back.setting.picture if back else None:
            whole = self.size.grown(self.bleed)
            notes.append(too_coarse(back_picture.picture, whole.width, whole.height))
        prose = walk((*view.body, *(() if back_picture else view.back)), into_blocks=True)
        notes += [html.coarse(node) for node in prose if isinstance(node, Image)]
        return tuple(filter(None, notes))


def _holds_all(first: Setting, best: _Face) -> bool:
    """Whether the best attempt fits, and its text was not left out as hopeless."""
    return best.fits and best.setting.body is first.body


def _text_height(page: Page) -> float:
    return page.boxes.get("text", page.boxes["flow"]).height


def _room(page: Page) -> float:
    """The greatest height that the face's text could have."""
    return max(0.01, _text_height(page) - overflow(page))


def _tighter(attempts: Sequence[_Face]) -> Setting | None:
    """The next setting for a face that does not fit: less art, then smaller type, then closer lines."""
    if attempts[-1].fits:
        return None
    setting, page = attempts[-1].setting, attempts[-1].result
    excess = max(0, overflow(page))
    if setting.art and excess:
        art = round(setting.art - excess - 0.15, 1)
        return replace(setting, art=art if art >= LEAST_ART else 0)
    size = smaller_type(setting.type_size, _text_height(page), excess)
    if size is None:
        return None if setting.tight else replace(setting, tight=True)
    return replace(setting, type_size=size)
