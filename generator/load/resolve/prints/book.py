"""The `book` of prints.yaml."""

from generator.load.context import Context
from generator.load.fields.scalars import Boolean, Choice, Integer, Markdown, PictureFile, Text
from generator.load.fields.shapes import Fields, Key, ListOf, Record, Schema
from generator.load.files.nodes import Node
from generator.load.resolve.catalogue import Catalogue
from generator.model.book import OMISSIONS, OPENERS, TRIMS, Book, check_columns, parse_trim
from generator.model.sizes import Size


class _Trim(Text):
    def parse(self, text: str, node: Node, context: Context) -> Size:
        return parse_trim(text)

    def schema(self) -> Schema:
        return {"type": "string", "examples": [*TRIMS, "6x9in"]}


BOOK = Record(
    {
        "size": Key(_Trim(), "The size of a page: a5, digest, a4, letter, or one such as 6x9in."),
        "columns": Key(Integer(1, 2)),
        "cover": Key(PictureFile(), "A picture that fills the front cover."),
        "cover_title": Key(Boolean(), "false if the picture has the title in it already."),
        "blurb": Key(Markdown(), "The words on the back cover."),
        "omit": Key(ListOf(Choice(OMISSIONS)), "What to leave out of the book. The site keeps it."),
        "openers": Key(Choice(OPENERS), "How chapters open. By default, whichever suits their number and length."),
        "justify": Key(Boolean(), "true justifies and hyphenates the body text."),
    }
)


def read_book(given: Fields | None, catalogue: Catalogue) -> Book:
    if given is None:
        return Book()
    with catalogue.context.report.catching(given.at("columns")):
        check_columns(given.get("size"), given.get("columns", 1))
    return Book(**{**given, "blurb": catalogue.prose(given.get("blurb"))})
