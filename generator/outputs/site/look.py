"""The site's style sheet: the theme's colours by day and by night, its pattern, and its fonts."""

from collections.abc import Sequence
from functools import cache
from urllib.parse import quote

from markupsafe import Markup

from generator.model.look import Font, Theme
from generator.outputs.html import patterns
from generator.outputs.html.colours import BLACK, INK, WHITE, contrast, legible, mix, text_on
from generator.outputs.html.style import Style

_SHEETS = ("base", "heads", "layout", "prose", "charts", "cards", "lists", "explorer", "popups")


@cache
def _schemes(name: str, colour: str, accent: str) -> tuple[dict[str, str], dict[str, str]]:
    comic = name == "comic"
    paper = WHITE if comic else "#fffcf4"
    day = {
        "--page": mix(accent, WHITE, 0.93) if comic else "#f8f2e3",
        "--paper": paper,
        "--ink": INK if comic else "#261f1a",
        "--muted": "#56535f" if comic else "#5c5145",
        "--rule": "#d5d2db" if comic else "#d9cdb2",
        "--line": INK if comic else mix(accent, BLACK, 0.35),
        "--shadow": INK,
        "--tint": mix(colour, paper, 0.9),
        "--highlight": mix(accent, paper, 0.72 if contrast(accent, INK) > 7 else 0.86),
    }
    paper = mix("#201e29" if comic else "#221e1a", colour, 0.05)
    night = {
        "--page": mix("#131219" if comic else "#171411", colour, 0.04),
        "--paper": paper,
        "--ink": "#f1eff5" if comic else "#efe7d6",
        "--muted": "#bfbbc9" if comic else "#c4b9a5",
        "--rule": mix(paper, WHITE, 0.17),
        "--line": mix(paper, WHITE, 0.34) if comic else mix(accent, BLACK, 0.45),
        "--shadow": BLACK,
        "--tint": mix(colour, paper, 0.84),
        "--highlight": mix(accent, paper, 0.86),
    }
    # Room to spare in these ratios lets a link stand on any of the surfaces.
    day["--deep"] = legible(colour, day["--tint"], 5.6)
    night["--deep"] = legible(colour, night["--highlight"], 5.6)
    return day, night


def surfaces(theme: Theme) -> tuple[str, str]:
    """The background that text has least contrast with, by day and by night."""
    day, night = _schemes(theme.name, theme.colour, theme.accent)
    return day["--tint"], night["--highlight"]


def bar_colour(theme: Theme) -> str:
    """The theme's colour, made a little darker where that lets it carry white words."""
    return legible(theme.colour, WHITE, 4.6) if contrast(theme.colour, WHITE) > 3 else theme.colour


def emblem_ink(colour: str) -> str:
    return WHITE if contrast(colour, WHITE) >= 1.7 else INK


def pattern_image(colour: str, pattern: str, strength: float) -> Markup:
    """A CSS image of the pattern, to lay over that colour."""
    ink = WHITE if contrast(colour, WHITE) > 1.5 else BLACK
    svg = (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100' width='100' height='100'>"
        f"<path fill='{ink}' opacity='{strength}' d='{patterns.pattern(pattern)}'/></svg>"
    )
    return Markup(f'url("data:image/svg+xml,{quote(svg, safe=" /=:" + chr(39))}")')


def style_sheet(style: Style, fonts: Sequence[tuple[Font, str]]) -> str:
    """`fonts` pairs each font with its address. The game's own CSS comes last."""
    theme = style.theme
    day, night = _schemes(theme.name, theme.colour, theme.accent)
    generic = "system-ui, sans-serif" if theme.name == "comic" else "Georgia, serif"
    shared = style.variables | {
        "--bar": bar_colour(theme),
        "--on-bar": text_on(bar_colour(theme)),
        "--on-accent": text_on(theme.accent),
        "--pattern": pattern_image(theme.colour, theme.pattern, 0.16 if theme.name == "comic" else 0.08),
        "--pattern-size": "240px" if theme.pattern in ("checks", "waves", "lattice") else "cover",
    }
    shared |= {name: f"{shared[name]}, {generic}" for name in ("--heading-font", "--body-font")}
    names = (*_SHEETS, theme.name, "print")
    return "\n".join(
        (
            style.render("site/css/variables.css", fonts=fonts, day=shared | day, night=night),
            style.source("blocks/blocks.css"),
            *(style.source(f"site/css/{name}.css") for name in names),
            theme.css,
        )
    )
