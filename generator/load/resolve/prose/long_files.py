"""Makes several chapters of a file that holds a whole book."""

from dataclasses import replace

from generator.load.content.index import Ids
from generator.load.fields.shapes import Fields
from generator.load.resolve.prose.documents import Document
from generator.model.text import Heading, Node

# Its main sections become chapters if they hold this many characters each, which is about a page.
_CHAPTER_LENGTH = 2_000


def as_chapters(documents: list[Document]) -> list[Document]:
    """Splits a game's only rules file into chapters. The first keeps the file's id, and so its address on the site."""
    if len(documents) != 1 or not (whole := documents[0]).is_whole_book:
        return documents
    count = sum(heading.level == 2 for heading in whole.headings())
    if count < 2 or len(whole.source.text) < count * _CHAPTER_LENGTH:
        return documents
    runs: list[tuple[Heading | None, list[Node | str]]] = [(None, [])]
    for node in whole.nodes:
        if isinstance(node, Heading) and node.level == 2:
            runs.append((node, []))
        else:
            runs[-1][1].append(replace(node, level=node.level - 1) if isinstance(node, Heading) else node)
    chapters: list[Document] = []
    ids = Ids()
    for title, nodes in runs if runs[0][1] else runs[1:]:
        own = {title.id if title else "": "", **{one.id: one.id for one in nodes if isinstance(one, Heading)}}
        own |= {} if chapters else {"": ""}
        chapter = replace(
            whole,
            id=ids.take(title.id if title and chapters else whole.id),
            title=title or whole.title,
            nodes=tuple(nodes),
            front=Fields(whole.front.place) if chapters else whole.front,
            anchors={name: own[heading] for name, heading in whole.anchors.items() if heading in own},
            split_from=whole.id,
        )
        chapters.append(chapter)
    return chapters
