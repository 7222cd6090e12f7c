"""A game's folder as it was at a git revision.

Git itself is never started, since a repository's settings can name programs for it to run: filters, hooks, pagers
and fetches. The objects are read as they are stored, and written to a temporary folder.
"""

import contextlib
import hashlib
import os
import re
import shutil
import stat
import tempfile
import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from dulwich.errors import ChecksumMismatch, FileFormatException, NotGitRepository
from dulwich.objects import S_ISGITLINK, Blob, Commit, Tree
from dulwich.objectspec import AmbiguousShortId, parse_commit, parse_object
from dulwich.refs import DictRefsContainer, Ref
from dulwich.reftable import ReftableRefsContainer
from dulwich.repo import Repo, UnsupportedExtension, UnsupportedVersion

from generator.diagnostics import BrokenSetup
from generator.load import limits
from generator.pipeline import reftable, stopping
from generator.pipeline.output_folder import MANIFEST

MOST_FILES, MOST_BYTES = 50_000, 2_000 * limits.MEGABYTE
_CHECK_OUT_HINT = "Check that edition out into another folder, and give that to --since."
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\r?\noid sha256:([0-9a-f]{64})\s")
_PLAIN_NAME = re.compile(r"[^./\\:\0][^/\\:\0]*|\.obsidian")
_DAMAGED = (
    OSError,
    ValueError,
    zlib.error,
    ChecksumMismatch,
    FileFormatException,
    UnsupportedExtension,
    UnsupportedVersion,
)


@contextlib.contextmanager
def at_revision(game: Path, revision: str) -> Iterator[Path]:
    """Give a temporary copy of the game's folder as it was at `revision`.

    `REVISION:FOLDER` names a game that was then somewhere else in the repository.
    """
    with contextlib.ExitStack() as held:
        with stopping.held_off():
            scratch = Path(tempfile.mkdtemp(prefix="rulepress-"))
            held.enter_context(stopping.tidied(partial(shutil.rmtree, scratch, ignore_errors=True)))
        try:
            with Repo.discover(game.resolve()) as repository:
                if isinstance(repository.refs, ReftableRefsContainer):
                    _read_reftable(repository, revision)
                _Copier(repository, revision, game).copy(_game_tree(repository, game, revision), scratch / "game")
        except NotGitRepository as error:
            hint = "Give --since an earlier copy of the game's folder."
            raise BrokenSetup(f"there is no game in `{revision}`, and {game} is not kept in git", hint) from error
        except KeyError as error:
            message = f"this clone lacks some of the files of `{revision}`, and rulepress fetches nothing"
            raise BrokenSetup(message, _CHECK_OUT_HINT) from error
        except _DAMAGED as error:
            raise BrokenSetup(
                f"`{revision}` cannot be read from git ({type(error).__name__}: {error})", _CHECK_OUT_HINT
            ) from error
        yield scratch / "game"


def _read_reftable(repository: Repo, revision: str) -> None:
    """Give `repository` the refs that our own reader finds. The `reftable` module says why."""
    if "@{" in revision:
        hint = "Name a commit, branch or tag. `git reflog` lists the commits."
        raise BrokenSetup(f"`{revision}` is in the reflog, which rulepress cannot read in a reftable repository", hint)
    refs = reftable.read_refs(Path(repository.commondir()), Path(repository.controldir()))
    repository.refs = DictRefsContainer({Ref(name): value for name, value in refs.items()})


def _game_tree(repository: Repo, game: Path, revision: str) -> Tree:
    """Find the git tree of the game's folder at `revision`."""
    name, colon, folder = revision.partition(":") if "@{" not in revision or "}:" in revision else (revision, "", "")
    try:
        commit = _commit(repository, os.fsencode(name))
    except (KeyError, ValueError, AmbiguousShortId) as error:
        tags = sorted(map(os.fsdecode, repository.refs.keys(base=b"refs/tags")))  # type: ignore[arg-type]
        hint = f"Give a copy of the folder, or a commit, branch or tag, such as {', '.join(['HEAD', *tags[-5:]])}."
        raise BrokenSetup(f"`{revision}` is not a game's folder, nor a revision in this clone", hint) from error
    steps = Path(folder).parts if colon else game.resolve().relative_to(Path(repository.path).resolve()).parts
    tree = repository[commit.tree]
    for step in map(os.fsencode, steps):
        tree = repository[tree[step][1]] if isinstance(tree, Tree) and step in tree else commit
    if not isinstance(tree, Tree) or not any(one in tree for one in (b"game.yaml", b"game.yml")):
        hint = f"If it was in another folder then, write that after a colon, as in {name}:games/old-name."
        raise BrokenSetup(f"at `{name}` there is no game.yaml in {'/'.join(steps) or 'the top folder'}", hint)
    return tree


def _commit(repository: Repo, name: bytes) -> Commit:
    """Find the commit that `name` stands for, in two steps: dulwich's `parse_commit` knows short ids, and only its
    `parse_object` knows `~`, `^` and `@{…}`.
    """
    if not (parts := re.fullmatch(rb"([^~^]+)((?:[~^]\d*)*)", name)):
        raise KeyError(name)
    commit = parse_commit(repository, parse_object(repository, parts[1]).id if b"@{" in name else parts[1])
    for step in re.findall(rb"[~^]\d*", parts[2]):
        commit = parse_commit(repository, parse_object(repository, commit.id + step).id)
    return commit


class _Copier:
    """Writes a git tree to a folder, without hidden files, submodules or rulepress's own output."""

    def __init__(self, repository: Repo, revision: str, game: Path) -> None:
        self.repository, self.revision, self.game = repository, revision, game.resolve()
        self.files = self.size = 0

    def copy(self, top: Tree, target: Path) -> None:
        """Copy `top` to `target`. Symbolic links are made last, so that no file is written through one."""
        folders, links = [(top, Path())], []
        for tree, folder in folders:
            with stopping.held_off():
                (target / folder).mkdir(exist_ok=True)
            for raw, mode, sha in tree.items():
                self._count(1, 0)
                if not _PLAIN_NAME.fullmatch(name := os.fsdecode(raw)) or S_ISGITLINK(mode):
                    continue
                found = self.repository[sha]
                if isinstance(found, Tree) and MANIFEST.encode() not in found:
                    folders.append((found, folder / name))
                elif isinstance(found, Blob) and stat.S_ISLNK(mode):
                    links.append((target / folder / name, os.fsdecode(found.data)))
                elif isinstance(found, Blob):
                    self._count(0, len(data := self._as_checked_out(found.data, folder / name)))
                    with stopping.held_off():
                        (target / folder / name).write_bytes(data)
        for link, pointed in links:
            with stopping.held_off():
                link.symlink_to(pointed)

    def _count(self, files: int, size: int) -> None:
        self.files, self.size = self.files + files, self.size + size
        if self.files > MOST_FILES or self.size > MOST_BYTES:
            message = (
                f"`{self.revision}` is over the limit of {MOST_FILES:,} files and {MOST_BYTES // limits.MEGABYTE:,} MB"
            )
            raise BrokenSetup(message, _CHECK_OUT_HINT)

    def _as_checked_out(self, stored: bytes, path: Path) -> bytes:
        """Give the bytes that a checkout would have, so that an unchanged picture is not reported as changed.

        Git LFS stores only a pointer to the file, and Git for Windows changes the line ends of an SVG.
        """
        if large := _LFS_POINTER.match(stored):
            digest = large[1].decode()
            store = Path(self.repository.commondir()).resolve()
            kept = (
                _read_if_inside(store, Path("lfs/objects", digest[:2], digest[2:4], digest)),
                _read_if_inside(self.game, path),
            )
            return next((data for data in kept if hashlib.sha256(data).hexdigest() == digest), stored)
        if (
            path.suffix.lower() == ".svg"
            and (now := _read_if_inside(self.game, path)).replace(b"\r\n", b"\n") == stored
        ):
            return now
        return stored


def _read_if_inside(folder: Path, name: Path) -> bytes:
    """Read a file. Give no bytes if it is missing, too large for a picture, or a link that leads outside `folder`."""
    path = Path(os.path.realpath(folder / name))
    is_there = path.is_relative_to(folder) and path.is_file() and path.stat().st_size <= limits.PICTURE_BYTES
    return path.read_bytes() if is_there else b""
