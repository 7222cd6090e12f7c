"""Every write to disk. The last output stays whole until the new one is ready, and no user's file is lost."""

import contextlib
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import BrokenSetup, Place, Report
from generator.outputs.addresses import is_reserved
from generator.pipeline import stopping

MANIFEST = ".rulepress.json"
_STAGING, _LOCK = ".rulepress-staging", ".rulepress-lock"
PDF_START = b"%PDF-"
_WRITTEN = "Stopped, after the files were written."


@dataclass(frozen=True)
class Output:
    """A file to write. `part` names what made it, such as `my-game/decks`. For `stamp`, see `editions`."""

    part: str
    data: bytes
    stamp: str = ""


class Listing(NamedTuple):
    """What the manifest says of a file that a command wrote. It may have any of the `digests`."""

    part: str
    digests: list[str]
    stamp: str = ""


Manifest = dict[str, Listing]
_UNLISTED = Listing("", [])


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def _is_among(data: bytes | None, digests: list[str]) -> bool:
    """Whether these bytes are one of those files. Git may have changed the line ends since, in either direction."""
    if data is None or _digest(data) in digests:
        return data is not None
    bare = data.replace(b"\r\n", b"\n")
    return _digest(bare) in digests or _digest(bare.replace(b"\n", b"\r\n")) in digests


def _inside(root: Path) -> Callable[[str], bool]:
    """Tells whether a name stays within `root`, links and all. A folder is looked into once for all its files."""

    @cache
    def leads_inside(name: str) -> bool:
        return (root / name).resolve().is_relative_to(root)

    def is_inside(name: str) -> bool:
        folder, file = os.path.split(name)
        is_plain = file != os.pardir and not (root / name).is_symlink()
        return leads_inside(folder if is_plain else name)

    return is_inside


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[None]:
    """A failure is told under the name that the user knows, whichever temporary file it came from."""
    try:
        yield
    except OSError as error:
        hint = (
            "Close the file if it is open, check the permissions and the free space, or choose another place with -o."
        )
        raise BrokenSetup(f"cannot write to {path}: {error.strerror}", hint) from error


def check_replaceable(path: Path, start: bytes, what: str) -> None:
    """Refuse a path that holds anything but `what`, which is known by the bytes that it starts with."""
    with _writing(path):
        # `new/../a` does not exist as it stands, but names the file `a` once the folder `new` has been made.
        target = Path(os.path.realpath(path))
        if not target.exists() or (target.is_file() and not target.stat().st_size):
            return
        if target.is_file():
            with target.open("rb") as file:
                if file.read(2 * len(start)).replace(b"\r\n", b"\n").startswith(start):
                    return
    raise BrokenSetup(
        f"{path} is already there, and is not {what}", "Nothing was changed. Choose another name with -o."
    )


def write_pdf(path: Path, data: bytes) -> None:
    check_replaceable(path, PDF_START, "a PDF")
    write_file(path, data)


def write_file(path: Path, data: bytes) -> None:
    """Replace one file, whole or not at all."""
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.partial")
    with stopping.held_off(), _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            unfinished.write_bytes(data)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
        stopping.say(_WRITTEN)


@dataclass(frozen=True)
class _Change:
    """`path` is replaced by `new`, or removed if there is none. `old` is a copy of what it held, if anything."""

    path: Path
    new: Path | None
    old: Path | None


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def manifest(self) -> Manifest:
        """What earlier builds wrote here. If that record is lost or damaged, every file counts as the user's."""
        try:
            listed = json.loads((self.path / MANIFEST).read_bytes())["files"].items()
            is_inside = _inside(self.path.resolve())
            return {
                name: Listing(str(part), list(digests), "".join(stamp))
                for name, (part, digests, *stamp) in listed
                if is_inside(name)
            }
        except (OSError, ValueError, TypeError, LookupError, AttributeError):
            return {}

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Two builds into one folder take turns to write."""
        from filelock import FileLock

        lock = self.path / _LOCK

        def remove() -> None:
            # It is still held, and filelock has whoever was waiting on it start again. On Windows, filelock removes it.
            if os.name != "nt":
                lock.unlink(missing_ok=True)

        with _writing(self.path), contextlib.ExitStack() as held:
            self.path.mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(lock, mode=0o666))
            held.enter_context(stopping.tidied(remove))
            yield

    def publish(self, files: Mapping[str, Output], gone: Collection[str], report: Report) -> None:
        """Write the files, and remove those that are `gone` unless the user has changed them. Hold `locked`."""
        before = self.manifest()
        after = {name: listing for name, listing in before.items() if name not in gone}
        after |= {name: Listing(one.part, [_digest(one.data)], one.stamp) for name, one in files.items()}
        # Should this be killed mid-way, the next build must know both versions as its own, and trust neither more.
        either = {
            name: old._replace(part=new.part, digests=[*new.digests, *old.digests])
            if (old := before.get(name))
            else new
            for name, new in after.items()
        }
        stale = [name for name in before if name not in after and _is_among(self._read(name), before[name].digests)]
        clear = partial(shutil.rmtree, self.path / _STAGING, ignore_errors=True)
        clear()
        with stopping.tidied(clear):
            changes = self._staged(files, stale, before, report)
            with stopping.held_off():
                self._record(before | either)
                try:
                    _apply(changes)
                except BrokenSetup:
                    self._record(before)
                    raise
                self._record(after)
                stopping.say(_WRITTEN)
        for name in stale:
            self._prune(name)
        if reserved := next((name for name in files if any(map(is_reserved, name.split("/")))), None):
            hint = "If the output is to be copied to Windows or checked out there, give what it shows another id."
            report.warning(f"Windows cannot hold a file called {reserved}", None, hint)

    def _staged(self, files: Mapping[str, Output], stale: list[str], before: Manifest, report: Report) -> list[_Change]:
        """Pages come after what they link to, and removals last, so that no link is broken at any moment."""
        numbers, changes = count(), []

        def staged(path: Path, data: bytes | None) -> Path | None:
            if data is None:
                return None
            copy = self.path / _STAGING / str(next(numbers))
            with stopping.held_off(), _writing(path):
                copy.parent.mkdir(exist_ok=True)
                copy.write_bytes(data)
            return copy

        for name in sorted(files, key=lambda name: (name.endswith(".html"), name in before)):
            path, found = self.path / name, self._read(name)
            if found == files[name].data:
                continue
            if found is not None and not _is_among(found, before.get(name, _UNLISTED).digests):
                changes.append(_Change(kept := _aside(path, report), staged(kept, found), None))
            changes.append(_Change(path, staged(path, files[name].data), staged(path, found)))
        # Where case does not matter, a file that is stale under one name may be new under another.
        new = {name.casefold(): self.path / name for name in files}
        for name in stale:
            path, other = self.path / name, new.get(name.casefold())
            if not (other and other.exists() and other.samefile(path)):
                changes.append(_Change(path, None, staged(path, self._read(name))))
        return changes

    def is_intact(self, name: str) -> bool:
        """Whether a file is still as a build wrote it."""
        return _is_among(self._read(name), self.manifest().get(name, _UNLISTED).digests)

    def holds(self, files: Manifest) -> bool:
        """Whether each of these files is there, with the very bytes that were last written."""
        found = ((self._read(name), one.digests) for name, one in files.items())
        return all(data is not None and [_digest(data)] == digests for data, digests in found)

    def _read(self, name: str) -> bytes | None:
        path = self.path / name
        with _writing(path):
            return path.read_bytes() if path.is_file() else None

    def _record(self, manifest: Manifest) -> None:
        unfinished = self.path / _STAGING / MANIFEST
        with _writing(self.path / MANIFEST):
            unfinished.parent.mkdir(exist_ok=True)
            unfinished.write_bytes(json.dumps({"files": manifest}, sort_keys=True).encode())
            unfinished.replace(self.path / MANIFEST)

    def _prune(self, name: str) -> None:
        with contextlib.suppress(OSError):  # A folder that still holds anything stays.
            for parent in Path(name).parents[:-1]:
                (self.path / parent).rmdir()


def _aside(path: Path, report: Report) -> Path:
    names = (path.with_name(f"{path.stem}.yours{n if n > 1 else ''}{path.suffix}") for n in count(1))
    kept = next(other for other in names if not os.path.lexists(other))
    message = f"this file was not as rulepress left it, so it is kept as {kept.name}"
    report.warning(message, Place(str(path)), "Delete that if you do not need it.")
    return kept


def _apply(changes: list[_Change]) -> None:
    """All of them, or none. Each is one rename over the old file, so that no file is ever absent."""

    def put(source: Path | None, path: Path) -> None:
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            source.replace(path) if source else path.unlink()

    for done, change in enumerate(changes):
        try:
            put(change.new, change.path)
        except BrokenSetup:
            for undone in reversed(changes[:done]):
                put(undone.old, undone.path)
            raise
