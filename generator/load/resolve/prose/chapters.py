"""A folder of Markdown files as chapters, and its folders as parts."""

import math
import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import PurePosixPath

from generator.diagnostics import Place, Problem, Report
from generator.load import limits
from generator.load.content.index import Ids, slug
from generator.load.context import Context, Part
from generator.load.fields import pictures
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.links import INDEX_NAMES, LinkedFile, unnumbered
from generator.load.resolve.prose.documents import MARKDOWN_SUFFIXES, Document, mark_by_name, read_file, title_from
from generator.load.resolve.prose.leftovers import warn_of_leftovers
from generator.load.resolve.prose.scenes import SceneMaker
from generator.model.game import BookPart, Chapter
from generator.model.scenes import Scene
from generator.model.secrets import GM
from generator.model.text import Address, Heading, plain
from generator.prose.parser import Origin

_TEXT_SUFFIXES = (".txt", ".text", ".doc", ".docx", ".odt", ".rtf", ".mdx", ".mkd", ".mdown", ".rst", ".adoc")
_PLAIN_FILE = re.compile(r"(robots|requirements|licen[cs]e|ofl)\b", re.IGNORECASE)
# What site generators keep beside their pages.
_MACHINERY = ("_site", "_includes", "_layouts", "_drafts", "_sass", "_data", "_plugins", "_book", "node_modules")
_HOUSEKEEPING = re.compile(r"(CONTRIBUTING|CODE_OF_CONDUCT|SECURITY|SUMMARY|_sidebar|_navbar|_coverpage|404)\.md")
# A title is that of end matter if, once the words of `_BESIDE_END_MATTER` are taken out, it has only these.
_END_MATTER = re.compile(
    r"credits?|licen[cs](?:es?|ing)|legal|ogl|copyrights?|acknowledge?ments?|attributions?|thanks|colophon|authors?"
    r"|impressum|lizenz(?:en)?|danksagung|mitwirkende|remerciements|legales|creditos|licen[cz]i?as?"
    r"|agradeci?mi?entos|crediti|ringraziamenti|colofon|licentie|dankwoord"
)
_BESIDE_END_MATTER = re.compile(
    r"and|et|und|y|e|en|the|about|open|game|gaming|orc|art|special|notices?|information|mentions|version|v?\d+a?"
)
# A name in a folder, the order that it asks for, and its chapters.
_Item = tuple[str, float | None, list[Document]]


class ChapterReader:
    """Reads the chapters in and below `root`. They are `foreign` if they were not written for rulepress."""

    def __init__(self, context: Context, root: str, foreign: bool = False) -> None:
        self.context, self.root, self.foreign = context, root, foreign
        self._count = 0

    @cached_property
    def _origin(self) -> Origin:
        """Obsidian shows every new line, unless a vault's settings say otherwise."""
        folder = self.context.folder
        vault = next((name for name in (f"{self.root}/.obsidian".lstrip("/"), ".obsidian") if folder.has(name)), "")
        settings = b""
        with suppress(Problem):
            settings = folder.read_bytes(f"{vault}/app.json", limits.TEXT_BYTES) if vault else b""
        return Origin.OBSIDIAN if vault and not re.search(rb'"strictLineBreaks":\s*true', settings) else Origin.ANY

    def read(self, only: str = "") -> list[Document]:
        """All of them, or just one file."""
        if only and (document := read_file(only, self.context, self._origin)):
            self._give_title(document, only, 0)
            document.is_whole_book = True  # Its title goes on the cover.
            documents = [document]
        else:
            documents = [] if only else self._folder(self.root, 0)[1]
        for document in documents:
            if not only:  # Whoever names one file wants that file.
                mark_by_name(document, str(PurePosixPath(document.path).relative_to(self.root)), self.context)
        _keep_children_secret(documents)
        self._give_ids(documents)
        return documents

    def cover_title(self, only: str) -> str:
        """The title of the single file or of the folder's index, or else the folder's name."""
        indexes = (name for name in self.context.folder.names("") if name.lower().rpartition(".")[0] in INDEX_NAMES)
        path = only or min((name for name in indexes if name.lower().endswith(MARKDOWN_SUFFIXES)), default="")
        if path and (document := read_file(path, self.context, self._origin)) and not document.is_secret:
            self._give_title(document, only, 0)
            return plain(document.title.children) if document.title else ""
        return title_from(self.context.folder.root.name)

    def _folder(self, folder: str, depth: int, beside: str = "") -> tuple[float | None, list[Document]]:
        """The order that a folder's index asks for, and its chapters in theirs. Its index may be a file `beside` it."""
        items: list[_Item] = []
        paths = {name: f"{folder}/{name}".lstrip("/") for name in self.context.folder.names(folder)}
        indexes = {
            path: f"{path}.md" for name, path in paths.items() if f"{name}.md" in paths and self._lacks_index(path)
        }
        paths = {name: path for name, path in paths.items() if path not in indexes.values()}
        for name, path in ({"../index.md": beside} | paths if beside else paths).items():
            place, real = Place(self.context.folder.shown(path)), self.context.folder.root / path
            self._count += name.lower().endswith(MARKDOWN_SUFFIXES) or real.is_dir()
            if self._count > limits.CHAPTERS or depth > limits.NESTING:
                message = f"this is over the limit of {limits.CHAPTERS:,} chapters and folders, {limits.NESTING} deep"
                raise Problem(message, "Give the rules a folder of their own.", place)
            if self.foreign and not depth and _HOUSEKEEPING.fullmatch(name):
                self.context.report.warning(
                    "this is about the site or the repository, so it is left out",
                    place,
                    "Rename it to have it printed.",
                )
            elif name.lower().endswith(MARKDOWN_SUFFIXES) and not real.is_dir():
                if document := read_file(path, self.context, self._origin if self.foreign or depth else Origin.ANY):
                    items.append((name, _order(document), [document]))
                else:
                    self.context.faulty.add(Part.CHAPTERS)
            elif real.is_dir() and real.is_symlink():
                self.context.report.warning(
                    "this link to a folder is not followed", place, "Put the folder itself here."
                )
            elif real.is_dir():
                if name not in _MACHINERY and (inside := self._folder(path, depth + 1, indexes.get(path, "")))[1]:
                    items.append((name, *inside))
            elif (name.lower().endswith(_TEXT_SUFFIXES) and not _PLAIN_FILE.match(name)) or not (
                self.foreign or depth or name.lower().endswith(pictures.SUFFIXES)
            ):
                self.context.report.warning("this is not read", place, "Chapters are .md files.")
        if any(order is not None for _, order, _ in items):
            items = _in_order(items)
        documents = [document for _, _, inside in items for document in inside]
        own = [one for one in documents if one.path in (beside, *paths.values())]
        index = min(
            (one for one in own if is_index(one) or one.path == beside), key=lambda one: one.path.lower(), default=None
        )
        if not depth and not self.foreign and len(own) == len(documents):
            index = None  # Among a game's plain chapters, index.md is one more.
        for document in own:
            document.is_index = document is index
            self._give_title(document, folder if document is index else document.path, depth)
        if index and (depth or _order(index) is None):
            documents = [index, *(one for one in documents if one is not index)]
        if depth:
            self._join(documents, index, folder, depth)
        return _order(index) if index else None, documents

    def _lacks_index(self, path: str) -> bool:
        """Whether this is a folder of chapters with no index. Jekyll keeps `spells.md` beside the folder `spells`."""
        real = self.context.folder.root / path
        names = self.context.folder.names(path) if real.is_dir() and not real.is_symlink() else ()
        stems = [name.rpartition(".")[0] for name in names if name.lower().endswith(MARKDOWN_SUFFIXES)]
        return (
            bool(stems)
            and real.name not in (*stems, *_MACHINERY)
            and not any(one.lower() in INDEX_NAMES for one in stems)
        )

    def _join(self, documents: list[Document], index: Document | None, folder: str, depth: int) -> None:
        inherited = index.audience if index else ""
        for document in documents:
            document.audience = GM if inherited == GM else document.audience or inherited
        if depth == 1:
            title = plain(index.title.children) if index and index.title else title_from(folder)
            for document in documents:
                document.part, document.opens_part = BookPart(self._id(folder), title), document is index

    def _give_title(self, document: Document, path: str, depth: int) -> None:
        """Sets a chapter's title: from its front matter, a first heading that outranks the rest, or its file's name."""
        named = title_from(path or self.context.folder.root.name)
        document.is_foreign = self.foreign or depth > 0
        document.is_whole_book = sum(heading.level == 1 for heading in document.headings()) > 1
        title = document.named_title()
        if title is None and (headings := document.headings()):
            first, *others = headings
            is_high = first.level == 1 or (not document.is_foreign and first is document.nodes[0])
            if slug(plain(first.children)) == slug(named) or (is_high and all(o.level > first.level for o in others)):
                title = first
        if title is None and (typed := re.match(r"\s*(#[A-Z].*)", document.source.text)):
            hint = "Write it like `# The Night`, with a space after the #."
            self.context.report.warning("this is no heading, and prints as typed", document.source.find(typed[1]), hint)
        document.outline(title or Heading((named,), level=1))

    def _id(self, path: str) -> str:
        file = PurePosixPath(path).relative_to(self.root)
        steps = [*file.parts[:-1], file.stem if file.suffix.lower() in MARKDOWN_SUFFIXES else file.name]
        if steps[1:] and steps[-1].lower() in INDEX_NAMES:
            steps.pop()
        return "-".join(slug(unnumbered(step)) or slug(step) or "chapter" for step in steps)[:60].strip("-")

    def _give_ids(self, documents: list[Document]) -> None:
        """Gives each chapter its id. Those outside the parts go first, so that adding a part changes no address."""
        ids, files = Ids(), dict[str, str]()
        for document in sorted(documents, key=lambda one: one.part is not None):
            wanted = self._id(document.path)
            if wanted in files and not (document.part or self.foreign):
                message = f"this chapter and {files[wanted]} both have the id `{wanted}`"
                self.context.report.error(message, document.source.place, "Rename one.")
            files[wanted] = document.source.place.file
            document.id = ids.take(wanted)


def _keep_children_secret(documents: list[Document]) -> None:
    """Marks a chapter as the GM's if its `parent` is."""
    for _ in range(limits.NESTING):
        titles = {one.front["title"] for one in documents if one.is_secret and "title" in one.front}
        if not (children := [one for one in documents if not one.is_secret and one.front.get("parent") in titles]):
            return
        for child in children:
            child.audience = GM


def is_index(document: Document) -> bool:
    """Obsidian names a folder's own note after the folder."""
    path = PurePosixPath(document.path)
    return path.stem.lower() in INDEX_NAMES or (path.stem == path.parent.name != "rules")


def _order(document: Document) -> float | None:
    return next((document.front[key] for key in ("order", "nav_order", "weight") if key in document.front), None)


def _in_order(items: list[_Item]) -> list[_Item]:
    """Sorts by `order`, then by the number in a file's name. As in Jekyll, a page is sorted under its `parent`."""
    titled = {item[2][0].front.get("title"): item for item in items if "title" in item[2][0].front}

    def key(item: _Item, depth: int = 0) -> tuple[tuple[float, int], ...]:
        name, order, (first, *_) = item
        parent = titled.get(first.front.get("parent")) if depth < 3 else None
        own = _number(name) if order is None else order, positions[name]
        return (*(key(parent, depth + 1) if parent else ()), own)

    positions = {name: number for number, (name, _, _) in enumerate(items)}
    return sorted(items, key=key)


def _number(name: str) -> float:
    return float(found[0]) if (found := re.match(r"\d{1,9}", name)) else math.inf


def read_chapters(context: Context) -> list[Document]:
    if not context.made_up:
        return ChapterReader(context, "rules").read()
    rules = context.made_up.rules
    return ChapterReader(context, "", foreign=True).read("" if rules == "." else rules) if rules else []


def _shown(documents: list[Document]) -> list[tuple[Document, Document]]:
    """Each file with the chapter that shows it. An index with no text of its own only names its part."""
    pairs: list[tuple[Document, Document]] = []
    for one in reversed(documents):
        after = pairs[-1][1] if pairs else one
        is_bare = one.is_index and not (one.nodes or one.front.keys() & {"image", "icons"})
        pairs.append(
            (
                one,
                after
                if is_bare and (not one.part or after.part == one.part) and after.is_secret == one.is_secret
                else one,
            )
        )
    return pairs[::-1]


def index_chapters(documents: list[Document], catalogue: Catalogue) -> None:
    """Every heading gets its address before any gets its name, since a heading can hold a link or a look-up."""

    def address(chapter: Document, heading: str) -> Address:
        return Address("heading", heading, chapter.id) if heading else Address("chapter", chapter.id)

    headings = []
    for file, chapter in _shown(documents):
        anchors = {name: address(chapter, heading) for name, heading in file.anchors.items()}
        names = tuple(name for key in ("permalink", "slug", "aliases") for name in file.front.get(key, ()))
        linked = LinkedFile(
            file.path, address(chapter, ""), anchors, file.is_foreign, chapter.nodes, chapter.source, chapter.audience
        )
        catalogue.links.add(linked, names)
        if chapter.is_secret:
            catalogue.guard.addresses.add(address(chapter, ""))
        if file is chapter:
            headings.append((chapter, chapter.title or Heading(level=1), address(chapter, "")))
            headings += [(chapter, heading, address(chapter, heading.id)) for heading in chapter.headings()]
    for chapter, heading, target in headings:
        # A link may name a heading by the file that it was split from.
        other_ids = (heading.id, f"{chapter.split_from}.{heading.id}") if chapter.split_from and heading.id else ()
        catalogue.index.add(target, plain(heading.children), other_ids)
    for chapter, heading, target in headings:
        catalogue.index.names[target] = chapter.heading_text(heading, catalogue) or target.id


def make_chapters(documents: list[Document], catalogue: Catalogue) -> tuple[Chapter, ...]:
    parts = {
        one.part: replace(one.part, title=one.heading_text(one.title, catalogue) or one.part.title)
        for one in documents
        if one.part and one.opens_part and one.title
    }
    warn_of_leftovers(documents, catalogue.context.report)
    end_matter = _end_matter(documents)
    return tuple(
        Chapter(
            one.id,
            catalogue.index.names[Address("chapter", one.id)],
            one.prose(catalogue),
            one.source.place,
            one.icon(catalogue.context),
            part=one.part and parts.get(one.part, one.part),
            opens_part=one.opens_part,
            image=one.front.get("image"),
            scene=_scene(one, catalogue),
            is_secret=one.is_secret,
            is_numbered=one not in end_matter,
        )
        for one, chapter in _shown(documents)
        if one is chapter
    )


def _end_matter(documents: list[Document]) -> list[Document]:
    """The credits and licences that end the book. The GM's chapters may come after them."""
    found = []
    for one in reversed(documents[1:]):
        names = (one.id, slug(unnumbered(PurePosixPath(one.path).stem)) if not one.split_from else "")
        if any(map(_names_end_matter, (*names, slug(plain(one.title.children)) if one.title else ""))):
            found.append(one)
        elif not one.is_secret:
            break
    return found


def _names_end_matter(name: str) -> bool:
    words = [word for word in name.split("-") if not _BESIDE_END_MATTER.fullmatch(word)]
    return bool(words) and all(map(_END_MATTER.fullmatch, words))


def _scene(document: Document, catalogue: Catalogue) -> Scene | None:
    """The scene for a chapter's opener. A fault is only a warning, since `icons` may be another program's key."""
    scene, faults = None, Report()
    if "icons" in document.front:
        with faults.catching(document.front.at("icons")), catalogue.guard.read_by(document.audience):
            scene = replace(SceneMaker(catalogue, document.id).scene(document.front), picture=None)
    for fault in faults:
        catalogue.context.report.warning(fault.message, fault.place, fault.hint)
    return scene
