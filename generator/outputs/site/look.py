"""The site's style sheet: the theme's colours by day and by night, its pattern, and its fonts."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from urllib.parse import quote

import tinycss2
from markupsafe import Markup

from generator import bundled
from generator.model.look import Font, Mix, Theme
from generator.outputs.html import patterns
from generator.outputs.html.art import mixed
from generator.outputs.html.colours import BLACK, INK, WHITE, contrast, legible, mix, text_on
from generator.outputs.html.style import Style

_SHEETS = (
    *("base", "heads", "layout", "prose", "charts", "cards", "lists"),
    *("explorer", "popups", "downloads", "play", "fit"),
)


def _schemes(theme: Theme) -> tuple[dict[str, str], dict[str, str]]:
    """The colour variables for light mode and for dark mode."""

    def scheme(recipes: Mapping[str, Mix]) -> dict[str, str]:
        paper = mixed(recipes["paper"], theme) or WHITE
        return {f"--{name}": mixed(recipe, theme, paper=paper) or paper for name, recipe in recipes.items()}

    day, night, colour = scheme(theme.day), scheme(theme.night), theme.colour
    if contrast(theme.accent, INK) <= 7:  # A dark accent needs more thinning, to stand behind text.
        day["--highlight"] = mix(day["--highlight"], day["--paper"], 0.5)
    # Room to spare in these ratios lets a link stand on any of the surfaces.
    day["--deep"] = legible(colour, day["--tint"], 5.6)
    night["--deep"] = legible(colour, night["--highlight"], 5.6)
    return day, night


def surfaces(theme: Theme) -> tuple[str, str]:
    """The background that text has least contrast with, by day and by night."""
    day, night = _schemes(theme)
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


@lru_cache(maxsize=256)
def without_comments(css: str) -> str:
    """Every first page loads the style sheet, so its comments are left out."""
    return str(tinycss2.serialize(tinycss2.parse_component_value_list(css, skip_comments=True)))


def style_sheet(style: Style, fonts: Sequence[tuple[Font, str]]) -> str:
    """`fonts` pairs each font with its address. The game's own CSS comes last."""
    theme = style.theme
    day, night = _schemes(theme)
    generic = {"sans-serif": "system-ui, sans-serif", "serif": "Georgia, serif"}[theme.site_font]
    shared = style.variables | {
        "--bar": bar_colour(theme),
        "--on-bar": text_on(bar_colour(theme)),
        "--on-accent": text_on(theme.accent),
        "--pattern": pattern_image(theme.colour, theme.pattern, theme.site_pattern),
        "--pattern-size": "240px" if theme.pattern in ("checks", "waves", "lattice") else "cover",
    }
    shared |= {name: f"{shared[name]}, {generic}" for name in ("--heading-font", "--body-font")}
    blocks = dict.fromkeys(("blocks", *sorted(path.stem for path in bundled.TEMPLATES.glob("blocks/*.css"))))
    names = (*(f"site/css/{name}.css" for name in _SHEETS), f"themes/{theme.base}/site.css", "site/css/print.css")
    return "\n".join(
        (
            style.render("site/css/variables.css", fonts=fonts, day=shared | day, night=night),
            *(without_comments(style.source(name)) for name in (*(f"blocks/{name}.css" for name in blocks), *names)),
            theme.own_css("site"),
        )
    )
