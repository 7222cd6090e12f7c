"""A tuck box, sized for the cards that its decks really print, and decorated like their backs."""

from dataclasses import dataclass, replace

from generator.model.designs import COUNT, Box, Design, Rect
from generator.model.look import Mix
from generator.model.prints import Back, TuckBox
from generator.model.rewriting import rewritten
from generator.model.sizes import INCH, SMALLEST_TYPE, Size
from generator.model.text import Element
from generator.outputs.cards.cutouts import Cutout
from generator.outputs.cards.deck import card_set, design_faces
from generator.outputs.cards.sheets import imposed_pieces
from generator.outputs.cards.turning import drawn, turned_to_fit
from generator.outputs.context import BuildContext
from generator.outputs.html.colours import WHITE, contrast, legible, mix
from generator.pdf.imposing.tuck_box import Net, inside, net
from generator.pdf.pages import Placement, Rules, Side, SourcePage

# Round the net, so that its outermost cut is drawn whole.
_MARGIN = 0.3
_SPINES = ("side", "other side")


@dataclass(frozen=True)
class _Panels:
    """A box's net, the face of each of its panels with `bleed` round it, and the icons on them."""

    plan: Net
    faces: dict[str, SourcePage]
    bleed: float
    icons: frozenset[str]


@dataclass(frozen=True)
class BoxArt:
    """An unfolded box of `size`, with bleed round it: `plain`, and `ruled` with the lines to cut and fold."""

    plain: SourcePage
    ruled: SourcePage
    size: Size
    icons: frozenset[str]


def tuck_box(context: BuildContext, box: TuckBox) -> tuple[Cutout, frozenset[str]] | None:
    """The unfolded box and the icons on it, or None if a card or a panel has an error."""
    if not (panels := _panels(context, box, 0)):
        return None
    (face,) = drawn(context, [_unfolded(panels, _MARGIN)])
    return Cutout(face, None, face.size, "", box.name), panels.icons


def tuck_box_art(context: BuildContext, box: TuckBox) -> BoxArt | None:
    """The unfolded box for a print service, or None if a card or a panel has an error."""
    if not (panels := _panels(context, box, context.options.bleed)):
        return None
    side = _unfolded(panels, panels.bleed)
    plain, ruled = drawn(context, [replace(side, rules=()), side])
    return BoxArt(plain, ruled, panels.plan.size, panels.icons)


def _panels(context: BuildContext, box: TuckBox, bleed: float) -> _Panels | None:
    game, theme = context.game, context.game.theme
    sets = [card_set(context, deck) for deck in box.holds]
    count = sum(len(cards.dealt()) for cards in sets)
    stacked = [cards.size.lying_like(sets[0].size) for cards in sets]
    card = Size(max(size.width for size in stacked), max(size.height for size in stacked))
    plan = net(*inside(card, count, box.thickness))
    look = box.holds[0].back or Back(game.title, "", theme.icon, theme.colour, theme.pattern)
    sizes = {name: panel.size for name, panel in plan.panels.items()}
    title, tally = look.title or game.title, game.words("box-count", count=count)
    cover = _cover(
        box.name, sizes["front"], look, (title, box.holds[0].name if len(box.holds) == 1 else box.name, tally)
    )
    spine = " · ".join(dict.fromkeys((title, box.holds[0].name if len(box.holds) == 1 else box.name)))
    own_back = look.design if look.design and not look.design.layout.startswith("_") else None
    deck_back = own_back or (_pictured(box.name, sizes["back"], look) if look.image else cover)

    def counted(part: object) -> object:
        """Replace a look-up of the card count. The loader could not know how many cards would continue."""
        is_count = isinstance(part, Element) and part.attributes == COUNT
        return Element((str(count),), tag="span") if is_count else part

    designs = {
        "glue": _strip(box.name, sizes["glue"], WHITE, game.words("box-glue")),
        "front": rewritten(box.front, counted) or cover,
        "back": rewritten(box.back, counted) or deck_back,
        **{
            name: rewritten(box.spine, counted) or _strip(box.name, sizes[name], look.colour, spine) for name in _SPINES
        },
        **{name: _strip(box.name, sizes[name], look.colour, title) for name in ("lid", "bottom")},
    }
    faces: dict[str, tuple[SourcePage, ...]] = {
        name: design_faces(context, [design], sizes[name], bleed, box.place)[design] for name, design in designs.items()
    }
    if not count or not all(faces.values()):
        return None
    # The net turns its spines clockwise. A tall design for them is turned anticlockwise first, so it ends upright.
    upright = {
        name: turned_to_fit(context, own[:1], sizes[name], is_back=name in _SPINES)[own[0]]
        for name, own in faces.items()
    }
    return _Panels(plan, upright, bleed, frozenset(icon for one in designs.values() for icon in one.icons))


def _unfolded(panels: _Panels, margin: float) -> Side:
    """The panels in their places, with the lines to cut and fold, and `margin` all round."""
    plan = panels.plan
    placements = tuple(
        Placement(panels.faces[name], panel.spot.moved(margin, margin), clip=plan.printed_outline(panel, panels.bleed))
        for name, panel in plan.panels.items()
    )
    cuts, folds = (
        tuple((a + margin, b + margin, c + margin, d + margin) for a, b, c, d in lines)
        for lines in (plan.cuts, plan.folds)
    )
    # Each line is drawn over a white one, so that it shows on dark panels and on pale ones.
    rules = (
        Rules(folds, (1, 1, 1), 0.2),
        Rules(cuts, (1, 1, 1), 0.6),
        Rules(folds, width=0.2, dashed=True),
        Rules(cuts, (0, 0, 0), 0.25),
    )
    return Side(plan.size.grown(margin), placements, rules)


def tuck_box_pdfs(context: BuildContext, box: TuckBox) -> list[bytes]:
    made, papers = tuck_box(context, box), context.options.papers
    return [imposed_pieces(context, box.name, [made[0]], made[1], paper) if made else b"" for paper in papers]


def _words(text: str, at: Rect, size: float, font: str = "heading") -> Box:
    paragraph = Element((text,), tag="p")
    return Box((paragraph,), name="name", at=at, holds="text", font=font, size=size, align="centre", valign="middle")


def _strip(name: str, size: Size, colour: str, text: str) -> Design:
    """A narrow panel, with its words if there is room for them."""
    boxes = [Box(name="ground", at=Rect.full(size), fill=Mix(colour))]
    points = min(16, (size.height - 1) * 72 / INCH * 0.55)
    if points >= SMALLEST_TYPE and len(text) * 1.5 < size.width - 6:
        boxes.append(_words(text, Rect(3, 0.5, size.width - 6, size.height - 1), points if colour != WHITE else 7))
    return Design(name, "box", size, "rectangle", tuple(boxes))


def _pictured(name: str, size: Size, look: Back) -> Design:
    size = look.size_on(size, "rectangle")
    return Design(name, "box", size, "rectangle", (Box(name="picture", at=Rect.full(size), image=look.image),))


def _cover(name: str, size: Size, look: Back, lines: tuple[str, str, str]) -> Design:
    """The front panel: the deck's colour, pattern and emblem, with `lines` for its title, subtitle and count."""
    width, height, unit = size.width, size.height, min(size.width, size.height * 0.72) / 65
    title, subtitle, tally = lines
    deep = Mix(mix(legible(look.colour), "#000000", 0.25))
    emblem = Mix(WHITE) if contrast(look.colour, WHITE) > 1.7 else deep
    plate = _words(title, Rect(width * 0.08, min(9, height * 0.14), width * 0.84, height * 0.18), max(8, 22 * unit))
    foot = _words(
        tally if subtitle == title else f"{subtitle} · {tally}",
        Rect(width * 0.08, height * 0.8, width * 0.84, height * 0.12),
        max(7, 10 * unit),
    )
    boxes = (
        Box(name="ground", at=Rect.full(size), fill=Mix(look.colour), pattern=look.pattern),
        replace(plate, fill=Mix(WHITE), colour=deep, radius=2 * unit, padding=(1.5, 0.5, 1.5, 0.5)),
        Box(
            name="emblem",
            at=Rect(width * 0.15, height * 0.33, width * 0.7, height * 0.42),
            icon=look.icon,
            colour=emblem,
        ),
        replace(foot, fill=deep, radius=2 * unit, padding=(1.5, 0.3, 1.5, 0.3)),
    )
    return Design(name, "box", size, "rectangle", boxes)
