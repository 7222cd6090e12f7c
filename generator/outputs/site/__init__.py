"""The rules site."""

from collections.abc import Mapping, Sequence
from typing import Any

from markupsafe import Markup

from generator.model.sizes import Paper
from generator.outputs.addresses import Download
from generator.outputs.site import paths
from generator.outputs.site.game_json import game_json
from generator.outputs.site.secrets import without_secrets
from generator.outputs.workshop import Artifact, Workshop


def _listing(title: str, links: Sequence[tuple[str, str]]) -> bytes:
    items = Markup().join(Markup('<li><a href="{}">{}</a>').format(*link) for link in links)
    return (
        Markup('<!doctype html><meta charset="utf-8"><title>{0}</title><h1>{0}</h1><ul>{1}</ul>')
        .format(title, items)
        .encode()
    )


def site_files(shop: Workshop, pdfs: Sequence[tuple[Download, Paper]], preview: bool = False) -> list[Artifact]:
    game = without_secrets(shop.game)
    home = _listing(game.title, [(paths.url(one.path(paper)), f"{one.name}, {paper.name}") for one, paper in pdfs])
    pages = [paths.HOME] if preview else [paths.HOME, paths.single_file(game.id)]
    return [*(Artifact(path, home) for path in pages), Artifact(paths.DATA, game_json(game, pdfs, {}))]


def games_page(games: Sequence[Mapping[str, Any]]) -> Artifact:
    return Artifact(
        paths.HOME, _listing("Games", [(paths.url(f"{one['id']}/index.html"), one["title"]) for one in games])
    )
