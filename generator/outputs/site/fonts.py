"""Which fonts and characters a game's site needs."""

from collections.abc import Iterable

from generator import bundled
from generator.model.look import EMOJI_FAMILY, Font, bundled_fonts
from generator.outputs.html.style import Style
from generator.outputs.site.subset import Subset

# Always kept, so that an ordinary edit does not change the set and the cached fonts still serve.
_USUAL = "".join(map(chr, range(32, 127))) + "\xa0¡£·×é–—‘’“”•…−"
_ASCII = bytes(range(127))


def subsets(style: Style, texts: Iterable[str]) -> list[Subset]:
    """A job to cut down each font file that these texts could need."""
    theme = style.theme
    # A site has megabytes of text, and bytes are much the quickest to sift.
    rest = b"".join(text.encode(errors="replace").translate(None, _ASCII) for text in texts).decode()
    found = "".join(set(rest).difference(_USUAL))
    characters = "".join(sorted({*_USUAL, *found, *found.upper()}))
    faces = {(f.family, f.bold, f.italic): f for f in reversed((*theme.fonts, *bundled_fonts()))}
    jobs = {style.heading_font: Subset(style.heading_font, characters)}
    before: tuple[Font, ...] = ()
    # Browsers have their own emoji, in colour.
    for family in (one for one in theme.families(theme.body_font) if one != EMOJI_FAMILY):
        for key in sorted(key for key in faces if key[0] == family):
            jobs.setdefault(faces[key], Subset(faces[key], characters, before))
        before += (style.font(family),)
    return list(jobs.values())


def licence(font: Font) -> str:
    """The licence of a bundled font. A game's own fonts carry theirs inside them."""
    files = () if font.digest else sorted(bundled.FONTS.glob(f"{font.family.replace(' ', '')}-*.txt"))
    return "\n".join(path.read_text("utf-8") for path in files)
