"""Results of slow jobs, kept between builds. Losing or damaging any of it costs only time."""

import contextlib
import hashlib
import os
import pickle
import sys
import tempfile
import zlib
from functools import cached_property
from pathlib import Path
from typing import Any

import platformdirs

from generator import bundled
from generator.pdf.system import harfbuzz_version, pango_version

MOST_BYTES = 512 * 1024 * 1024
_DIGEST_BYTES = 32


def cache_folder() -> Path:
    return Path(os.environ.get("RULEPRESS_CACHE") or platformdirs.user_cache_dir("rulepress", appauthor=False)) / "jobs"


class Cache:
    """A file for each job, named by the job and by everything else that could change its result."""

    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self.folder = folder
        self.most_bytes = most_bytes
        self._has_grown = False

    @cached_property
    def _toolchain(self) -> bytes:
        """A digest of everything but the job itself that could change a result: libraries, code, templates and fonts.

        It takes in every installed package, since any list would miss some, such as pyphen with its hyphenation rules.
        """
        from importlib import metadata

        installed = (package.metadata for package in metadata.distributions())
        packages = sorted({f"{package['Name']} {package['Version']}" for package in installed})
        versions = [sys.version, pango_version(), harfbuzz_version(), *packages]
        digest = hashlib.sha256(repr(versions).encode())
        for files in (bundled.CODE.rglob("*.py"), bundled.TEMPLATES.rglob("*.*"), bundled.FONTS.iterdir()):
            for path in sorted(files):
                digest.update(f"{path.name} {zlib.crc32(path.read_bytes())}".encode())
        return digest.digest()

    def path(self, job: object) -> Path:
        """The file for a job's result. A job's `repr` must show everything in it that affects the result."""
        return self.folder / hashlib.sha256(self._toolchain + repr(job).encode(errors="replace")).hexdigest()

    def get(self, path: Path) -> tuple[Any] | None:
        """The result in a tuple, since it could itself be None. None if the file is missing or damaged."""
        try:
            data = path.read_bytes()
            os.utime(path)
        except OSError:
            return None
        pickled = memoryview(data)[_DIGEST_BYTES:]
        return (pickle.loads(pickled),) if data[:_DIGEST_BYTES] == _checksum(path, pickled) else None

    def put(self, path: Path, result: object) -> None:
        data = pickle.dumps(result)
        with contextlib.suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with tempfile.NamedTemporaryFile(dir=self.folder, delete=False) as file:
                file.writelines((_checksum(path, data), data))
            Path(file.name).replace(path)
            self._has_grown = True

    def trim(self) -> None:
        """Drop what has gone longest unused, until the cache is within its size."""
        files = []
        for path in self.folder.glob("*") if self._has_grown else ():
            with contextlib.suppress(OSError):  # Another build may be trimming too.
                status = path.stat()
                files.append((status.st_mtime, status.st_size, path))
        kept = 0
        for _, size, path in sorted(files, reverse=True):
            if (kept := kept + size) > self.most_bytes:
                with contextlib.suppress(OSError):
                    path.unlink()
        self._has_grown = False


def _checksum(path: Path, data: bytes | memoryview) -> bytes:
    """A checksum of a file's name and data, so that a damaged or misplaced file is never unpickled."""
    digest = hashlib.sha256(path.name.encode())
    digest.update(data)
    return digest.digest()
