"""Load a game in each of its languages, and update its PO files."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import polib

from generator.diagnostics import Place, Problem, Report, at, counted
from generator.load import limits, po
from generator.load.files.folder import Folder
from generator.load.game import load_game
from generator.load.translator import Translator
from generator.model.game import Game
from generator.model.secrets import GM, PLAYERS


def load_languages(
    path: Path,
    report: Report,
    for_print: bool = True,
    audience: str = PLAYERS,
    only: str = "",
    load: Callable[..., Game | None] = load_game,
) -> list[Game]:
    """Load the game, followed by all its translations or `only` one. A translation that has errors is left out."""
    if not (game := load(path, report, for_print, audience)):
        return []
    games, folder, files = [game], Folder(path, report), {}
    with report.catching():
        files = po.po_files(folder)
    for language, name in files.items():
        place = Place(folder.shown(name))
        if only and language != only:
            continue
        if language.lower() == game.language.lower():
            report.warning("this file is not read", place, f"The game itself is in `{game.language}`.")
            continue
        with report.catching(place):
            translator = Translator(language, po.translations_in(folder, name))
            found = Report()
            translated = load(path, found, for_print, audience, translator)
            # The game's own warnings have been reported already.
            for one in found:
                if one.place and one.place.file == place.file:
                    report.add(one)
                elif one.severity == "error":
                    report.add(replace(one, message=f"in `{language}`, {one.message}"))
            if translated:
                _warn_of_untranslated(translator, game, place, report)
                games.append(replace(translated, url=game.url and f"{game.url}lang/{language}/"))
    languages = tuple(one.language for one in games) if games[1:] else ()
    return [replace(one, languages=languages) for one in games]


def _warn_of_untranslated(translator: Translator, game: Game, place: Place, report: Report) -> None:
    if gaps := len(translator.found) - len(translator.used):
        stay = "is untranslated or stale, and stays" if gaps == 1 else "are untranslated or stale, and stay"
        message = f"{gaps:,} of {counted(len(translator.found), 'text')} {stay} in `{game.language}`"
        report.warning(message, place, f"`rulepress translate` with {translator.language} lists them in this file.")


def updated_po(path: Path, game: Game, language: str, report: Report) -> tuple[Path, polib.POFile] | None:
    """Give the path of a language's PO file and its updated contents, or None if the game has errors."""
    folder, translator = Folder(path, report), Translator(language)
    name = po.po_files(folder).get(language, f"{po.FOLDER}/{language}.po")
    with at(Place(folder.shown(name))):
        old = po.read_po(folder, name) if folder.has(name) else None
        if not load_game(path, report, for_print=False, audience=GM, translator=translator):
            return None
        made = po.updated(old, translator.found, game.title, language)
        if len(str(made).encode()) > limits.TEXT_BYTES:
            megabytes = limits.TEXT_BYTES // limits.MEGABYTE
            raise Problem(f"this file would be over the limit of {megabytes} MB", "Split the game.")
    return path / name, made
