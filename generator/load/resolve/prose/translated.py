"""A Markdown file in another language, with the ids and anchors that it has in its own."""

from dataclasses import replace

from generator.load.context import Context
from generator.load.resolve.prose.documents import Document
from generator.model.text import Heading, Node, plain
from generator.prose.parser import parse


def translate_document(document: Document, context: Context) -> None:
    """Call it once the document has its outline. A translation has the same blocks, so the headings pair off."""
    translator, source = context.translator, document.source
    if not translator.language:
        return
    translator.name_prose(source, "text", "for the GM only" if document.is_secret else "")
    parsed = list(parse(source.text, origin=document.origin, translate=translator.prose(source)))
    outline, headings = document.headings(), [node for node in parsed if isinstance(node, Heading)]
    if document.title and len(headings) > len(outline):
        parsed.remove(headings[0])
        document.title = replace(document.title, children=headings[0].children)
    elif document.title:
        title = translator.text(plain(document.title.children), "heading", document.front.at("title"))
        document.title = replace(document.title, children=(title,))
    remaining = iter(outline)
    nodes: list[Node | str] = [
        replace(next(remaining), children=node.children) if isinstance(node, Heading) else node for node in parsed
    ]
    document.nodes = tuple(nodes)


def translate_chapters(documents: list[Document], context: Context) -> None:
    titled = {document.part for document in documents if document.opens_part}
    for document in documents:
        translate_document(document, context)
        if (part := document.part) and part not in titled:
            title = context.translator.text(part.title, "heading", document.source.place)
            document.part = replace(part, title=title)
