"""The service worker, which stores a visited site on the device, and the manifest for its home-screen icon."""

import hashlib
from collections.abc import Sequence

from generator.model.game import Game
from generator.outputs.context import Artifact
from generator.outputs.html.style import Style
from generator.outputs.site import app_icon, paths
from generator.outputs.site.look import bar_colour
from generator.outputs.site.scripts import compact_json


def manifest(game: Game, icon: str) -> Artifact:
    size = f"{app_icon.SIDE}x{app_icon.SIDE}"
    data = {
        "name": game.title,
        "description": game.tagline,
        "lang": game.language,
        "start_url": paths.HOME,
        "scope": "./",
        "display": "standalone",
        "theme_color": bar_colour(game.theme),
        "background_color": game.theme.colour,
        "icons": [{"src": icon, "sizes": size, "type": "image/png", "purpose": use} for use in ("any", "maskable")],
    }
    return Artifact("manifest.webmanifest", compact_json(data).encode())


def service_worker(style: Style, files: Sequence[Artifact], path: str = "sw.js", also: Sequence[str] = ()) -> Artifact:
    """The worker that stores `files`. It holds a hash of them, so a browser sees any new build as a new worker.

    `also` are the addresses of further files to store, which one of `files` names.
    """
    version = hashlib.sha256()
    for file in files:
        version.update(hashlib.sha256(file.data).digest())
    build = {"version": version.hexdigest()[:16], "files": [*(paths.url(file.path) for file in files), *also]}
    return Artifact(path, f"const BUILD = {compact_json(build)};\n{style.source('site/js/worker.js')}".encode())
