"""A game's look applied to the templates and style sheets."""

import hashlib
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from markupsafe import Markup

from generator import bundled
from generator.diagnostics import BrokenSetup
from generator.model.game import Words
from generator.model.languages import direction
from generator.model.look import Font, Theme, bundled_fonts
from generator.outputs.html import measurements
from generator.outputs.html.art import Art
from generator.outputs.html.colours import INK, WHITE, legible, mix, text_on
from generator.outputs.html.print_css import resolved
from generator.outputs.html.replacements import refuse_unused


@dataclass(frozen=True)
class Style:
    """Renders templates and reads style sheets for one game.

    `overrides` are the user's templates, as names and texts.
    """

    theme: Theme
    words: Words
    language: str = "en"
    low_ink: bool = False
    overrides: tuple[tuple[str, str], ...] = ()

    def __post_init__(self) -> None:
        refuse_unused(dict(self.overrides))

    def __repr__(self) -> str:
        """A digest, because the style is part of nearly every job's cache key and would be slow to write out."""
        return self._digest

    @cached_property
    def _digest(self) -> str:
        return hashlib.sha256(ascii([getattr(self, one.name) for one in fields(self)]).encode()).hexdigest()

    @property
    def art(self) -> Art:
        return Art(self.theme, self.low_ink)

    @property
    def is_mirrored(self) -> bool:
        return direction(self.language) == "rtl"

    @property
    def is_restyled(self) -> bool:
        """Whether the author has CSS or templates of their own for print."""
        return bool(self.theme.own_css("print").strip() or self.overrides)

    def render(self, template: str, **view: Any) -> Markup:
        from generator.outputs.html.templating import environment  # Making a deck, only the workers need Jinja.

        given = {"words": self.words, "theme": self.theme, "language": self.language, "low_ink": self.low_ink}
        given |= (
            {"leading": "right", "trailing": "left"} if self.is_mirrored else {"leading": "left", "trailing": "right"}
        )
        try:
            return Markup(environment(self.overrides).get_template(template).render(given | view))
        except Exception as error:
            if not self.overrides:
                raise
            where = f"{getattr(error, 'name', template)}, line {error.lineno}" if hasattr(error, "lineno") else template
            hint = "docs/guides/customising.md lists what each template is given."
            raise BrokenSetup(f"a template given with --templates failed ({where}): {error}", hint) from error

    def source(self, name: str) -> str:
        """A style sheet or script from the templates, or the user's replacement for it."""
        given = dict(self.overrides)
        return given[name] if name in given else (bundled.TEMPLATES / name).read_text("utf-8")

    def font(self, family: str, bold: bool = False, italic: bool = False) -> Font:
        """The file of a family that is nearest in slant, and then in weight."""
        files = (font for font in (*self.theme.fonts, *bundled_fonts()) if font.family == family)
        return min(files, key=lambda font: (font.italic != italic, font.bold != bold))

    @property
    def heading_font(self) -> Font:
        return self.font(self.theme.heading_font, bold=True)

    @cached_property
    def variables(self) -> dict[str, str]:
        """The CSS custom properties that every style sheet can use."""
        theme = self.theme
        tint = mix(theme.colour, WHITE, 0.91)

        def stack(first: str) -> str:
            return ", ".join(f'"{family}"' for family in theme.families(first))

        return {
            "--colour": theme.colour,
            "--deep": legible(theme.colour, tint),
            "--accent": theme.accent,
            "--on-accent": INK if self.low_ink else text_on(theme.accent),
            "--tint": WHITE if self.low_ink else tint,
            "--highlight": WHITE if self.low_ink else mix(theme.accent, WHITE, 0.72),
            "--ink": INK,
            "--muted": "#56535f",
            "--rule": "#c9c6d0",
            "--paper": WHITE,
            "--heading-font": stack(theme.heading_font),
            "--heading-weight": "700" if self.heading_font.bold else "400",
            "--body-font": stack(theme.body_font),
        }

    def print_css(self, product: str) -> tuple[str, ...]:
        """The style sheets for a PDF, in order. `product` names its sheets in templates/print/, with spaces between."""
        own = (f"print/{name}.css" for name in product.split())
        blocks = sorted(f"blocks/{path.name}" for path in (bundled.TEMPLATES / "blocks").glob("*.css"))
        names = ("print/base.css", *blocks, *own, f"themes/{self.theme.base}/print.css")
        names += () if self.words.is_english else ("print/hyphens.css",)
        names += ("print/low-ink.css",) if self.low_ink else ()
        # A variable that is used with a fallback is not filled in, so WeasyPrint finds it here.
        root = f":root{{{';'.join(map(':'.join, self.variables.items()))}}}"
        sheets = (self.filled_in(self.source(name), direction(self.language)) for name in names)
        return root, *sheets, self.filled_in(self.theme.own_css("print"))

    def filled_in(self, css: str, text_direction: str = "") -> str:
        """The style sheet with its variables' values written in. With a direction, its logical sides are too."""
        return resolved(css, (*self.variables.items(), *measurements.VARIABLES.items()), text_direction)


def usual_style(overrides: tuple[tuple[str, str], ...] = ()) -> Style:
    """The default theme in English, for pages that belong to no game."""
    # A worker that only typesets need not import the loader.
    from generator.load.content.theme import bundled_theme
    from generator.load.content.words import english

    return Style(bundled_theme(), Words(english()), overrides=overrides)
