"""Warns of rules in the author's style sheets that WeasyPrint cannot use, and would skip in silence."""

from dataclasses import dataclass

from generator.diagnostics import Place
from generator.outputs.context import BuildContext

_HINT = "Check the spelling. If the rule is for the site alone, put it inside `@media screen { … }`."


@dataclass(frozen=True)
class CssFaults:
    """The job that lists a style sheet's unusable rules, as line numbers and messages."""

    css: str

    def run(self) -> list[tuple[int, str]]:
        from generator.pdf.typesetting.typesetter import css_faults

        return css_faults(self.css)


def check_css(context: BuildContext) -> None:
    """Check the game's style sheets for print, and those given with --templates."""
    sheets = [(sheet.file, sheet.css) for sheet in context.game.theme.sheets if "print" in sheet.media]
    sheets += [one for one in context.options.templates if one[0].endswith(".css") and "site" not in one[0]]
    for file, css in sheets:
        lines = css.split("\n")
        for line, message in context.runner.run(CssFaults(context.style.filled_in(css))):
            source = lines[line - 1][:200]
            place = Place(file, line, len(source) - len(source.lstrip()) + 1, source)
            context.report.warning(f"PDFs cannot use this CSS: {message[:200].rstrip('.')}", place, _HINT)
