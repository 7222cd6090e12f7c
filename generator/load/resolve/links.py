"""Finds chapters and headings by their files' paths, however an editor or a site generator writes those."""

import posixpath
import re
from dataclasses import dataclass, field

from generator.diagnostics import Problem, suggest
from generator.load.content.index import slug
from generator.load.files.nodes import Scalar
from generator.model.text import Address, Nodes

INDEX_NAMES = ("index", "readme", "_index")
_ENDING = re.compile(r"\.(md|markdown|html?)$", re.IGNORECASE)


def unnumbered(name: str) -> str:
    """A file's name without its leading number: `01-the-night` gives `the-night`."""
    return re.sub(r"^\d+[-_. ]+", "", name) or name


def _steps(path: str) -> tuple[str, ...]:
    """A path's parts, without the file's ending. A folder's index has the same parts as the folder."""
    steps = [step for step in posixpath.normpath(_ENDING.sub("", path)).split("/") if step.strip(".")]
    return tuple(steps[:-1] if steps and steps[-1].lower() in INDEX_NAMES else steps)


def _loosely(steps: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(slug(unnumbered(step)) for step in steps)


@dataclass(eq=False)
class LinkedFile:
    """`anchors` has every name by which a link may ask for one of its headings.

    One that `is_foreign` may have been written for another program, whose ways of linking then come first.
    `nodes`, `source` and `audience` are its chapter's, for embedding it in another.
    """

    path: str
    address: Address
    anchors: dict[str, Address]
    is_foreign: bool
    nodes: Nodes
    source: Scalar
    audience: str


@dataclass(eq=False)
class Links:
    """With `is_forgiving`, a link that leads nowhere is only a warning. `other_files` has paths by name.

    `embedding` has the embeds that are being resolved, from the outermost in.
    """

    is_forgiving: bool = False
    files: dict[str, LinkedFile] = field(default_factory=dict)
    other_files: dict[str, list[str]] | None = None
    embedding: list[tuple[Address, str]] = field(default_factory=list)
    _by_name: dict[tuple[str, ...], list[tuple[tuple[str, ...], LinkedFile]]] = field(default_factory=dict)

    def add(self, file: LinkedFile, other_names: tuple[str, ...] = ()) -> None:
        self.files[file.address.id] = file
        for steps in map(_steps, (file.path, *other_names)):
            self._by_name.setdefault(_loosely(steps[-1:]), []).append((steps, file))

    def find(self, typed: str, chapter: str) -> Address | None:
        """What `path#heading` leads to, from a chapter. None if no file has that name."""
        path, _, anchor = typed.partition("#")
        anchor = anchor.rpartition("#")[2].strip()
        here = self.files.get(chapter)
        found = self._files(path.partition("?")[0].strip() or (here.path if here else "?"), here)
        if not found:
            return None
        if anchor and not anchor.startswith("^"):
            keys = (anchor.lower(), slug(anchor))
            headings = [next((one.anchors[key] for key in keys if key in one.anchors), None) for one in found]
            if not any(headings):
                known = (address.id for one in found for address in one.anchors.values())
                raise Problem(f"{found[0].path} has no heading `{anchor}`", suggest(slug(anchor), known))
            choices = [(one, heading) for one, heading in zip(found, headings, strict=True) if heading]
        else:
            choices = [(one, one.address) for one in found]
        near = [_shared(tuple(one.path.split("/")[:-1]), tuple((here or one).path.split("/"))) for one, _ in choices]
        choices = [choice for choice, steps in zip(choices, near, strict=True) if steps == max(near)]
        if len(paths := list(dict.fromkeys(one.path for one, _ in choices))) > 1:
            raise Problem(f"`{typed}` could mean {len(paths)} files", f"Write {' or '.join(paths[:6])}.")
        return next((address for one, address in choices if one is here), choices[0][1])

    def holder(self, target: Address, anchor: str) -> LinkedFile:
        """The chapter that holds what `find` gave. A block's id may be in any chapter that its file was split into."""
        file = self.files[target.group or target.id]
        others = (one for one in self.files.values() if one.path == file.path and anchor.lower() in one.anchors)
        return next(others, file) if anchor.startswith("^") else file

    def _files(self, path: str, here: LinkedFile | None) -> list[LinkedFile]:
        """The files that best match a link's path: those at exactly that path, or else those that share most of its
        end.
        """
        folder = posixpath.dirname(here.path) if here else ""
        whole = _steps(path if here and path == here.path else posixpath.join(folder, path))
        wanted = _loosely(_steps(path) or whole)
        if re.fullmatch(r"\.*/*", path) and not path.startswith("."):
            whole = wanted = ()

        def fit(steps: tuple[str, ...]) -> tuple[bool, bool, int]:
            loose = _loosely(steps)
            return (
                steps == whole,
                loose == _loosely(whole),
                _shared(loose[::-1], wanted[::-1]),
            )

        named = [(fit(steps), file) for steps, file in self._by_name.get(wanted[-1:], ())]
        best = max((score for score, _ in named), default=None)
        return list(dict.fromkeys(file for score, file in named if score == best))


def _shared(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    return next((n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
