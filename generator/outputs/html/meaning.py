"""The words that prose means to print, taken from the game's model for the proofreader."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from generator.model.entries import EntriesBlock
from generator.model.tables import TableBlock
from generator.model.text import Block, DieFace, Element, Figure, Footnote, Node

Words = tuple[str | int, ...]


def passages(nodes: Iterable[Node | str], is_wordless: Callable[[Node], bool]) -> list[Words]:
    """The strings and list numbers of some prose, as passages that must each keep their order.

    The running text is one passage. Whatever may be moved, as a figure, a table's heading or a part of a block may,
    is another. `is_wordless` picks out any nodes whose words are not printed here.
    """
    apart: list[Words] = []

    def words(nodes: Iterable[Node | str]) -> Iterator[str | int]:
        for node in nodes:
            match node:
                case str():
                    yield node
                case _ if isinstance(node, DieFace) or is_wordless(node):
                    pass
                case TableBlock(table=table) if any(row.hidden for row in table.rows):
                    shown = replace(table, rows=tuple(row for row in table.rows if not row.hidden))
                    yield from words((replace(node, table=shown),))
                case EntriesBlock(style="stats"):  # A stat block leaves out some of the labels in its `parts`.
                    apart.extend([(entry.name, *words(node.stat_block(entry))) for entry in node.entries])
                case Block():
                    apart.extend([tuple(words((part,))) for part in node.parts()])
                case Figure() | Footnote() | Element(tag="th"):
                    apart.append(tuple(words(node.children)))
                case Element(tag="ol"):
                    for number, item in enumerate(node.children, int(dict(node.attributes).get("start", 1))):
                        yield number
                        yield from words((item,))
                case _:
                    yield from words(node.children)

    running = tuple(words(nodes))
    return [passage for passage in dict.fromkeys((running, *apart)) if passage]
