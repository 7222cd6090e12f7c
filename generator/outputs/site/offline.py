"""The service worker, which stores a visited site on the device, and the manifest for its home-screen icon."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from generator.model.game import Game
from generator.outputs.context import Artifact
from generator.outputs.html.style import Style
from generator.outputs.site import app_icon, paths
from generator.outputs.site.look import bar_colour
from generator.outputs.site.scripts import compact_json

_STAMP = re.compile(rb' data-stamp="([0-9a-f]+)"')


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


def stamped(page: bytes) -> bytes:
    """The page with its own hash in its empty `data-stamp`, by which the worker knows it if a host changes it."""
    return page.replace(b' data-stamp=""', f' data-stamp="{_digest(page)}"'.encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _hash(file: Artifact) -> str:
    stamp = _STAMP.search(file.data) if file.path.endswith(".html") else None
    return stamp[1].decode() if stamp else _digest(file.data)


def service_worker(style: Style, files: Sequence[Artifact], path: str = "sw.js", also: Sequence[str] = ()) -> Artifact:
    """The worker that stores `files`. It holds their hashes, so a browser sees any new build as a new worker.

    `also` are the addresses of further assets to store. Each has the start of its hash at the end of its name.
    """
    hashes = {paths.url(file.path): _hash(file) for file in files}
    hashes |= {address: PurePosixPath(address).stem.rpartition("-")[2] for address in also}
    build = {"version": _digest(compact_json(hashes).encode()), "files": [*hashes], "hashes": [*hashes.values()]}
    return Artifact(path, f"const BUILD = {compact_json(build)};\n{style.source('site/js/worker.js')}".encode())
