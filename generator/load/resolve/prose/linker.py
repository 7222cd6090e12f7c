"""Resolves what prose points at: links, by id or by file, and pictures."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass

from generator.diagnostics import Place, Problem
from generator.load import limits
from generator.load.content.index import slug
from generator.load.fields import pictures
from generator.load.files.folder import Folder
from generator.load.resolve.catalogue import Catalogue
from generator.model.look import Picture
from generator.model.text import Address, Element, Image, Link, Nodes, without_links
from generator.prose import marks
from generator.prose.typography import with_typography

_LOCAL = re.compile(r"(?:(?:[^:]*/)?(?:\d++[-_ .]++)?([^:/#]+)\.md)?(?:#(.+))?")
_LINK_HINT = "Write `(ref:ID)` for something in the game, or a whole address starting https://."


@dataclass(eq=False)
class Linker:
    """For one mark, at `place`. `resolve` resolves its label."""

    catalogue: Catalogue
    chapter: str
    place: Callable[[], Place]
    resolve: Callable[[Nodes], Nodes]

    def reference(self, mark: marks.Reference) -> Nodes:
        name, words = split_reference(mark.target)
        label = without_links(self.resolve(mark.children)) or (
            with_typography((words,), self.catalogue.words.language) if words else ()
        )
        return self._link(self._named(name), label)

    def _named(self, name: str) -> Address:
        """What `[[name]]` leads to. An id wins over a file's name, and a file's name over a heading."""
        index, links = self.catalogue.index, self.catalogue.links
        try:
            found = index.find(name, self.chapter)
        except Problem:
            if file := links.find(name, self.chapter):
                return file
            raise
        here = links.files.get(self.chapter)
        if found.type in ("chapter", "heading") and here and here.is_foreign:
            return links.find(name, self.chapter) or found
        return found

    def web_link(self, mark: marks.WebLink) -> Nodes:
        label = without_links(self.resolve(mark.children))
        if re.match(r"https?://|mailto:", mark.url, re.IGNORECASE):
            return (Element(label or (mark.url,), tag="a", attributes=(("href", mark.url),)),)
        has_scheme = re.match(r"[A-Za-z][\w+.-]*:", mark.url)
        if has_scheme and self.catalogue.marks:
            message = f"`{mark.typed[:80]}` is not an address that can be linked to, so it prints as typed"
            self.catalogue.context.report.warning(message, self.place(), _LINK_HINT)
        if has_scheme or not self.catalogue.marks:
            return ("[", *self.resolve(mark.children), f"]({mark.typed}{mark.title})")
        if not 0 < len(mark.typed) < 300:
            raise Problem(f"`{mark.typed[:80]}` is not an address that can be linked to", _LINK_HINT)
        return self._link(self.catalogue.links.find(mark.typed, self.chapter) or self._by_id(mark.typed), label)

    def _by_id(self, typed: str) -> Address:
        if not (local := _LOCAL.fullmatch(typed)):
            hint = self.catalogue.context.suggest(
                typed, [one.path for one in self.catalogue.links.files.values()], _LINK_HINT
            )
            raise Problem(f"`{typed}` is not an address that can be linked to, or a chapter's file", hint)
        chapter, heading = slug(local[1] or self.chapter), slug(local[2] or "")
        return self.catalogue.index.find(
            f"{chapter}.{heading}" if chapter and heading else heading or f"chapter.{chapter}"
        )

    def _link(self, target: Address, label: Nodes) -> Nodes:
        """With no label, a link shows its target's name, or the `mark` of its kind."""
        self.catalogue.guard.check(target)
        kind = self.catalogue.kinds.get(target.group) if target.type == "entry" else None
        if kind and kind.mark and not label:
            # As an automatic link, it is styled quietly and has no page number after it.
            sign = Element((kind.mark,), tag="span", attributes=(("class", "entry-mark"),))
            return (Link((sign,), target=target, automatic=True),)
        return (Link(label or (self.catalogue.index.names[target],), target=target),)

    def image(self, mark: marks.ImagePath) -> Image | str:
        """An `<img>` that names no picture here is text, like other HTML."""
        try:
            return Image(picture=self._picture(mark.path), alt=mark.alt, is_icon=mark.is_icon)
        except Problem as problem:
            if not mark.tag or self.catalogue.links.is_forgiving or isinstance(problem, limits.Overrun):
                raise
            message = f"{problem.message}, so the tag prints as typed"
            self.catalogue.context.report.warning(message, self.place(), problem.hint)
            return mark.tag

    def _picture(self, typed: str) -> Picture:
        context, place = self.catalogue.context, self.place()
        try:
            return pictures.read_picture(typed, place, context)
        except Problem:
            if not (path := self._picture_anywhere(typed)):
                raise
            return pictures.read_picture(path, place, context)

    def _picture_anywhere(self, typed: str) -> str:
        """Looks for a picture anywhere in the folder, as Obsidian does by its name, and a site by a path from its
        top.
        """
        links = self.catalogue.links
        if re.match(r"[\w+.-]+:|//", typed) or ".." in typed.split("/"):
            return ""
        if links.other_files is None:
            links.other_files = _all_files(self.catalogue.context.folder)
        wanted = "/" + re.split(r"[?#]", typed)[0].lstrip("./").casefold()
        named = links.other_files.get(posixpath.basename(wanted), [])
        found = [one for one in named if f"/{one.casefold()}".endswith(wanted) or wanted.endswith(f"/{one.casefold()}")]
        if len(found) > 1:
            raise Problem(f"`{typed}` could mean {len(found)} pictures", f"Write {' or '.join(found[:6])}.")
        return found[0] if found else ""


def split_reference(typed: str) -> tuple[str, str]:
    """Splits a reference such as `My Page#Cover|these words` into its parts."""
    name, _, words = typed.partition("|")
    return name.rstrip("\\ "), words.strip()


def _all_files(folder: Folder) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    folders = [""]
    for parent in folders:
        for name in folder.names(parent):
            path = f"{parent}/{name}".lstrip("/")
            if not (folder.root / path).is_dir():
                found.setdefault(name.casefold(), []).append(path)
            elif (
                len(folders) < limits.CHAPTERS
                and name not in ("_site", "output", "output-gm")
                and not (folder.root / path).is_symlink()
            ):
                folders.append(path)
    return found
