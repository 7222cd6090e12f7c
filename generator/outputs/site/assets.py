"""The files that pages refer to."""

import base64
import hashlib

from markupsafe import Markup

_EXTENSIONS = {
    "font/woff2": "woff2",
    "image/jpeg": "jpg",
    "image/png": "png",
    "image/svg+xml": "svg",
    "text/javascript": "js",
}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


class Assets:
    """Pictures, fonts and scripts, each named by a hash of its content.

    That way a browser's cache never pairs a page with another build's data.
    """

    def __init__(self) -> None:
        self.files: dict[str, tuple[bytes, str]] = {}
        self.scripts: dict[str, str] = {}

    def add(self, stem: str, data: bytes, media_type: str) -> str:
        path = f"assets/{stem}-{digest(data)}.{_EXTENSIONS[media_type]}"
        self.files[path] = data, media_type
        return path

    def script(self, stem: str, source: str) -> str:
        """Add a script that a page loads on first use, and return its path."""
        path = self.add(stem, source.encode(), "text/javascript")
        self.scripts[path] = source
        return path

    def embedded(self, path: str) -> Markup:
        """The file as a data: URL."""
        data, media_type = self.files[path]
        return Markup(f"data:{media_type};base64,{base64.b64encode(data).decode()}")
