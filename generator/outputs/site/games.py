"""The page that lists the games in an output folder."""

from collections.abc import Mapping, Sequence
from typing import Any

from generator import bundled
from generator.bundled import icon_path
from generator.outputs.context import Artifact
from generator.outputs.html.colours import text_on
from generator.outputs.html.style import usual_style
from generator.outputs.site import offline, paths
from generator.outputs.site.look import emblem_ink, pattern_image
from generator.outputs.site.pages import linked_notice


def games_files(games: Sequence[Mapping[str, Any]], templates: tuple[tuple[str, str], ...] = ()) -> list[Artifact]:
    """The page, and the service worker that stores it. That is not called sw.js, which may be the host's own."""
    page = games_page(games, templates)
    borrowed = [f"{game['folder']}/{game[part]}" for game in _shown(games) for part in ("font", "emblem") if game[part]]
    return [page, offline.service_worker(usual_style(templates), [page], "games-sw.js", borrowed)]


def games_page(games: Sequence[Mapping[str, Any]], templates: tuple[tuple[str, str], ...] = ()) -> Artifact:
    """`games` are parsed game.json files. One that rulepress did not write is passed over."""
    html = usual_style(templates).render("site/games.html", games=_shown(games), themes=bundled.theme_names())
    return Artifact(paths.HOME, offline.stamped(html.encode(errors="replace")))


def _shown(games: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    shown = []
    for game in games:
        try:
            shown.append(_listed(game))
        except (KeyError, TypeError, ValueError, AttributeError):
            continue
    return sorted(shown, key=lambda one: (one["title"].casefold(), one["folder"]))


def _listed(game: Mapping[str, Any]) -> dict[str, Any]:
    theme, site = game["theme"], game["site"]
    return {
        **{key: str(game[key]) for key in ("title", "tagline", "language")},
        "folder": paths.url(game["id"]),
        "theme": theme["name"],
        "colour": theme["colour"],
        "accent": theme["accent"],
        "on_colour": emblem_ink(theme["colour"]),
        "on_accent": text_on(theme["accent"]),
        "pattern": str(pattern_image(theme["colour"], theme["pattern"], 0.14)),
        "icon": "" if site.get("emblem") else icon_path(theme["icon"]),
        "emblem": paths.url(site.get("emblem", "")),
        "font": paths.url(site["heading_font"]),
        "links": [(link["label"], link["page"]) for link in site["links"]],
        "notice": linked_notice(game["notice"], game["credits"]["original"]),
    }
