"""Warns when a kit's pages speak of a print that this kit leaves out."""

import re

from generator.diagnostics import Report
from generator.model.game import Game
from generator.model.prints import Form, Handout, Kit, Print


def _ids(kit: Kit) -> dict[str, None]:
    return dict.fromkeys(item.print for items in kit.items.values() for item in items)


def _words(source: Print | None) -> str:
    if not isinstance(source, Form):
        return source.prose.plain if isinstance(source, Handout) else ""
    panels = (*source.panels, *(panel for _, filled in source.filled for panel in filled))
    fields = (text for panel in panels for row in panel.rows for one in row for text in (one.label, one.text.plain))
    return " | ".join((*(panel.note.plain for panel in panels), *fields))


def warn_of_absentees(game: Game, kit: Kit, report: Report) -> None:
    """Warn of each print that `kit`, the lean or full part of the game's kit, mentions but does not hold.

    One-word names are not looked for, since they are too often used as ordinary words.
    """
    held = _ids(kit)
    absent = [name for name in _ids(game.kit or kit) if name not in held]
    names = [game.prints[name].name for name in absent if name in game.prints and " " in game.prints[name].name]
    names += [game.words("rulebook")] if "rulebook" in absent else []
    sources = [game.prints[name] for name in held if name in game.prints]
    # "Power cards" is not missing from a kit that has "Blank power cards".
    names = [name for name in names if not any(name.lower() in source.name.lower() for source in sources)]
    for source in (*sources, *([kit.zine] if kit.zine and "zine" in kit.extras else [])):
        text = " ".join(_words(source).split())
        for name in names:
            if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text, re.IGNORECASE):
                hint = "Reword it, or take `only` off that item of the kit."
                report.warning(f"“{source.name}” mentions “{name}”, which this kit does not hold", source.place, hint)
