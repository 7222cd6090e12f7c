"""A picture of each distinct face, for print services that take one upload a card."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from generator.diagnostics import Problem
from generator.model.outlines import shares
from generator.model.sizes import INCH
from generator.outputs.cards.deck import CardSet
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.exports.images import FacePngs, Stamp
from generator.outputs.exports.labels import card_name, credit_lines, notice_file, quantities
from generator.outputs.exports.presets import Product
from generator.outputs.pictures import PRINT_DPI, pixels
from generator.pdf.pages import SourcePage

_FACES_IN_JOB = 18
_MOST_MEGAPIXELS = 40
_LONGEST_NAME = 40


def png_files(
    context: BuildContext, cards: CardSet, product: Product | None = None, may_coarsen: bool = False
) -> list[Artifact]:
    """The export's files, starting with the first front. With a `product`, cards are turned and scaled to suit it.

    `cards` must already have the bleed that the product needs. With `may_coarsen`, a picture that would have too many
    pixels is drawn at fewer to the inch, where it would otherwise be an error.
    """
    whole = product.canvas if product else cards.size.grown(cards.bleed)
    size, dpi = (pixels(whole.width), pixels(whole.height)), PRINT_DPI
    if (excess := size[0] * size[1] / (_MOST_MEGAPIXELS * 10**6)) > 1:
        message = f"a picture of {whole} at {PRINT_DPI} dpi is over the limit of {_MOST_MEGAPIXELS} megapixels"
        if not may_coarsen:
            raise Problem(message, "Use a smaller size, or --to shop.")
        dpi = int(PRINT_DPI / math.sqrt(excess))
        size = round(whole.width / INCH * dpi), round(whole.height / INCH * dpi)
        context.report.warning(f"{message}, so “{cards.name}” is drawn at {dpi} dpi", None, "A PDF has no such limit.")
    stamp = Stamp(context.game.titled(cards.name), " ".join(credit_lines(context.game, cards)), dpi)
    job = FacePngs((), size, stamp)
    if product:
        turned = cards.size.is_landscape != product.size.is_landscape and product.size != product.size.turned
        job = replace(job, turn=90 if turned else 0, canvas=whole, scale=product.scale(cards.size))
    elif cards.is_nested and not cards.bleed:
        job = replace(job, outline=shares(cards.shape, cards.size))
    fronts = _drawn(context, (card.front for card in cards.cards), job)
    # Backs turn the other way, so that the tops of both sides are at the same edge of the card.
    backs = _drawn(context, (card.back for card in cards.cards if card.back), replace(job, turn=-job.turn % 360))

    files: list[Artifact] = []
    back_paths: dict[bytes, str] = {}
    uses = Counter(backs[card.back] for card in cards.cards if card.back)
    shared = next((data for data, count in uses.most_common(1) if count > 1 or len(uses) == 1), None)
    rows = []
    for number, card in enumerate(cards.cards, 1):
        name = file_name(number, len(cards.cards), card_name(card))
        files.append(Artifact(name, fronts[card.front]))
        back = ""
        if card.back == card.front:
            back = name
        elif card.back:
            data = backs[card.back]
            back = back_paths.setdefault(data, f"backs/{'back.png' if data == shared else name}")
        rows.append((card_name(card), cards.quantity(card), name, back))
    files += [Artifact(path, data) for data, path in back_paths.items()]
    return [*files, quantities(("name", "quantity", "front", "back"), rows), notice_file(context.game, cards)]


def file_name(number: int, count: int, name: str) -> str:
    """A name such as `007-fire-ball.png`.

    The number keeps names distinct and in order, whatever a file system does with case and accents.
    """
    letters = unicodedata.normalize("NFC", name.lower())
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else "-" for c in re.sub("['’]", "", letters))
    words = re.sub("-+", "-", f"-{kept}")[:_LONGEST_NAME].rstrip("-")
    return f"{number:0{max(3, len(str(count)))}}{words}.png"


def _drawn(context: BuildContext, faces: Iterable[SourcePage], job: FacePngs) -> dict[SourcePage, bytes]:
    """The PNG of each distinct face, drawn in batches with the settings of `job`."""
    distinct = tuple(dict.fromkeys(faces))
    starts = range(0, len(distinct), _FACES_IN_JOB)
    runs = context.runner.run_all([replace(job, faces=distinct[n : n + _FACES_IN_JOB]) for n in starts])
    return dict(zip(distinct, (data for run in runs for data in run), strict=True))
