"""One Markdown file: its front matter, its title and its outline."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

from generator.load import limits
from generator.load.content.gm_markings import SAY_WHICH, path_marking
from generator.load.content.index import Ids, slug
from generator.load.context import Context
from generator.load.fields import glyphs
from generator.load.fields.scalars import icon_name, is_icon
from generator.load.fields.shapes import Fields
from generator.load.files.nodes import Scalar
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.links import unnumbered
from generator.load.resolve.prose.front_matter import read_front_matter
from generator.load.resolve.prose.resolver import Resolver
from generator.model.game import BookPart
from generator.model.gm_words import Marking
from generator.model.secrets import GM
from generator.model.text import (
    CITED_AGAIN,
    HEADING_NOTES,
    Element,
    Footnote,
    Heading,
    Node,
    Nodes,
    Prose,
    plain,
    walk,
    without_links,
)
from generator.prose.comments import without_comments
from generator.prose.gm_marks import stray_mark_in_line
from generator.prose.homebrewery import brew_title, without_css
from generator.prose.marks import Anchor, IconName, Note
from generator.prose.parser import Origin, parse

MARKDOWN_SUFFIXES = (".md", ".markdown")
_SMALL_WORDS = ("a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to")


@dataclass(eq=False)
class Document:
    """A parsed file. Once it has its outline, `nodes` leaves out the title and its headings have ids.

    `anchors` gives a heading's id, or none for the title, by every name that a link may use.
    `audience` is who it is said to be for, or empty. The main sections of one that `is_whole_book` may become
    chapters, each of which has the file's id as its `split_from`.
    """

    path: str
    source: Scalar
    front: Fields
    nodes: Nodes
    audience: str
    id: str = ""
    title: Heading | None = None
    anchors: dict[str, str] = field(default_factory=dict)
    part: BookPart | None = None
    is_index: bool = False
    opens_part: bool = False
    is_foreign: bool = False
    is_whole_book: bool = False
    split_from: str = ""
    origin: Origin = Origin.ANY

    @property
    def is_secret(self) -> bool:
        return self.audience == GM

    def headings(self) -> list[Heading]:
        return [node for node in self.nodes if isinstance(node, Heading)]

    def heading_text(self, heading: Heading, catalogue: Catalogue) -> str:
        return plain(_unnoted(self._resolved(heading.children, catalogue)))

    def _resolved(self, nodes: Nodes, catalogue: Catalogue) -> Nodes:
        with catalogue.guard.read_by(self.audience):
            return Resolver(catalogue, self.source, self.id).resolve(nodes)

    def icon(self, context: Context) -> str:
        """An icon written in the title becomes the document's emblem."""
        marks = walk(self.title.children if self.title else ())
        return next(
            (icon_name(one.name, context) for one in marks if isinstance(one, IconName) and is_icon(one.name, context)),
            "",
        )

    def prose(self, catalogue: Catalogue) -> Prose:
        """The resolved text, with automatic links."""
        self._move_heading_notes()  # A translation brings its own headings.
        resolved = self._resolved(self.nodes, catalogue)
        tidied = (replace(n, children=without_links(n.children)) if isinstance(n, Heading) else n for n in resolved)
        return Prose(catalogue.terms.link(tuple(tidied)))

    def _move_heading_notes(self) -> None:
        """Move each heading's footnotes to the paragraph under it, since its words are used in contents and links."""
        nodes: list[Node | str] = []
        notes = _notes(self.title)
        for node in self.nodes:
            if notes and isinstance(node, Element) and node.tag == "p":
                node, notes = replace(node, children=(*notes, *node.children)), ()
            nodes += Prose.of(*notes).nodes
            notes = _notes(node)
            nodes.append(replace(node, children=_unnoted(node.children)) if isinstance(node, Heading) else node)
        self.nodes = (*nodes, *Prose.of(*notes).nodes)
        if self.title:
            self.title = replace(self.title, children=_unnoted(self.title.children))

    def outline(self, title: Heading | None) -> None:
        """Takes out the title, if it is one of the headings, and gives the others their ids and levels."""
        ids, seen, current = Ids(), Counter[str](), ""
        above: list[tuple[int, int]] = []  # The open sections' levels, as typed and as given.
        is_own = any(title is node for node in self.nodes)
        rest = [node.level for node in self.headings() if node is not title]
        # A lone first-level heading that is not the title does not push all the others down.
        tops = rest[1:] if rest[1:] and rest[0] < min(rest[1:]) else rest
        top = title.level + 1 if title and is_own else min(tops, default=2)
        if "title" in self.front:  # Its heading may be only the first of several of its level.
            top = min([top, *rest]) if is_own else top
        ours: dict[str, str] = {}
        github: dict[str, str] = {}
        others: dict[str, str] = {}
        nodes: list[Node | str] = []
        for node in self.nodes:
            if isinstance(node, Heading):
                words = plain(_unnoted(node.children))
                given = next((one.name for one in node.children if isinstance(one, Anchor) and one.name[0] != "^"), "")
                current = "" if node is title else ids.take(slug(given) or slug(words) or "section")
                name = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
                github.setdefault(f"{name}-{seen[name]}" if seen[name] else name, current)
                seen[name] += 1
                others.setdefault(slug(words), current)
                if node is not title:
                    ours[current] = current
                    # Levels never skip, so that a screen reader's outline is whole.
                    above = [one for one in above if one[0] < node.level]
                    level = min(max(2, node.level - top + 2), above[-1][1] + 1 if above else 2)
                    above.append((node.level, level))
                    nodes.append(replace(node, id=current, level=level))
            else:
                nodes.append(node)
            others |= {mark.name.lower(): current for mark in walk((node,)) if isinstance(mark, Anchor)}
        if title:
            others.setdefault(slug(plain(_unnoted(title.children))), "")
        # GitHub calls the third heading of a name `-2`, which is our name for the second.
        self.anchors = others | ours | github if self.is_foreign else others | github | ours
        self.title, self.nodes = title, tuple(nodes)
        self._move_heading_notes()

    def named_title(self) -> Heading | None:
        """The title that the front matter gives: the heading that says the same, if the first one does."""
        if "title" not in self.front:
            return None
        first = next(iter(self.headings()), None)
        if first and plain(_unnoted(first.children)).casefold() == self.front["title"].casefold():
            return first
        return Heading((self.front["title"],), level=1)


def _is_note(node: Node | str) -> bool:
    is_repeat = isinstance(node, Element) and ("class", CITED_AGAIN) in node.attributes
    return is_repeat or isinstance(node, Note | Footnote)


def _unnoted(nodes: Nodes) -> Nodes:
    """The nodes without their footnotes, even those inside emphasis."""
    kept = (node for node in nodes if not _is_note(node))
    return tuple(replace(one, children=_unnoted(one.children)) if isinstance(one, Element) else one for one in kept)


def _notes_in(nodes: Nodes) -> Iterator[Node | str]:
    for node in nodes:
        if _is_note(node):
            yield node
        elif isinstance(node, Element):
            yield from _notes_in(node.children)


def _notes(node: Node | str | None) -> Nodes:
    """One span with all of a heading's footnotes, or nothing."""
    notes = tuple(_notes_in(node.children)) if isinstance(node, Heading) else ()
    return (Element(notes, tag="span", attributes=(("class", HEADING_NOTES),)),) if notes else ()


def title_from(path: str) -> str:
    """`02-the_boat.md` is The Boat. A name that has spaces is left as it was typed."""
    file = PurePosixPath(path)
    name = unnumbered(file.stem if file.suffix.lower() in MARKDOWN_SUFFIXES else file.name)
    if " " not in name:
        name = re.sub(r"[-_]+", " ", name).strip() or name
    if not name.islower():
        return name
    words = enumerate(name.split(" "))
    return " ".join(word if n and word in _SMALL_WORDS else word[:1].upper() + word[1:] for n, word in words)


def read_file(path: str, context: Context, origin: Origin = Origin.ANY) -> Document | None:
    if not (source := context.source(path, limits.MARKDOWN_BYTES)):
        return None
    front, audience, text = read_front_matter(source, context)
    glyphs.note(Scalar(without_css(without_comments(text).text), source.place(), source), context)
    if "title" not in front and (title := brew_title(text)):
        front.nodes["title"] = Scalar(title, source.find(title), source)
        front.put("title", title)
    nodes = parse(text, origin=origin)
    return Document(path, Scalar(text, source.place(), source), front, nodes, audience, origin=origin)


def mark_by_name(document: Document, path: str, context: Context) -> None:
    """One that names no audience may be marked by its title, or by the names in its `path`."""
    if document.audience:
        return
    hint = f"{SAY_WHICH} That goes in front matter."
    if (marking := path_marking(path)) is Marking.GM:
        document.audience = GM
    elif marking:
        context.report.error(f"the name of `{path}` may mean that it is for the GM", document.source.place, hint)
    elif stray_mark_in_line(document.front.get("title", "")):
        context.report.error("this title may mean that the file is for the GM", document.front.at("title"), hint)


def read_handout(path: str, context: Context, is_folded: bool) -> Document | None:
    if document := read_file(path, context, Origin.FOLDED if is_folded else Origin.HANDOUT):
        document.outline(document.named_title() or next(iter(document.headings()), None))
    return document
