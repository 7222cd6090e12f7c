"""Makes several chapters of a file that holds a whole book."""

from dataclasses import replace

from generator.load.content.index import Ids
from generator.load.fields.shapes import Fields
from generator.load.resolve.prose.documents import Document
from generator.model.text import Element, Heading, Node

# Its main sections become chapters if they hold this many characters each, which is about a page.
_CHAPTER_LENGTH = 2_000
# They also do if there are this many, however short. A file that has others beside it is split only then.
_MANY_SECTIONS = 10


def as_chapters(documents: list[Document]) -> list[Document]:
    """Splits each file that holds a whole book. Its first chapter keeps the file's id, and so its address."""
    ids = Ids()
    for document in documents:
        ids.take(document.id)
    is_alone = len(documents) == 1
    return [one for whole in documents for one in (_split(whole, ids) if _is_book(whole, is_alone) else [whole])]


def _is_book(whole: Document, is_alone: bool) -> bool:
    count = sum(heading.level == 2 for heading in whole.headings())
    is_long = is_alone and count >= 2 and len(whole.source.text) >= count * _CHAPTER_LENGTH
    return whole.is_whole_book and (is_long or count >= _MANY_SECTIONS)


def _is_subtitle(node: Node | str) -> bool:
    match node:
        case Element(tag="p", children=(Element(tag="strong"),)):
            return True
    return False


def _split(whole: Document, ids: Ids) -> list[Document]:
    runs: list[tuple[Heading | None, list[Node | str]]] = [(None, [])]
    for node in whole.nodes:
        if isinstance(node, Heading) and node.level == 2:
            runs.append((node, []))
        else:
            runs[-1][1].append(replace(node, level=node.level - 1) if isinstance(node, Heading) else node)
    if all(map(_is_subtitle, runs[0][1])):  # All that is left of a cover is too little for a chapter.
        runs[1][1][:0] = runs[0][1]
        runs[0][1].clear()
    chapters: list[Document] = []
    for title, nodes in runs if runs[0][1] else runs[1:]:
        own = {title.id if title else "": "", **{one.id: one.id for one in nodes if isinstance(one, Heading)}}
        own |= {} if chapters else {"": ""}
        chapter = replace(
            whole,
            id=ids.take(title.id) if title and chapters else whole.id,
            title=title or whole.title,
            nodes=tuple(nodes),
            front=Fields(whole.front.place) if chapters else whole.front,
            anchors={name: own[heading] for name, heading in whole.anchors.items() if heading in own},
            split_from=whole.id,
            opens_part=whole.opens_part and not chapters,
            is_index=whole.is_index and not chapters,
        )
        chapters.append(chapter)
    return chapters
