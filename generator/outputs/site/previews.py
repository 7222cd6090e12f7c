"""The preview that pops up over a link: the title and opening words of its target."""

from generator.model.game import Game
from generator.model.tables import TableBlock
from generator.model.text import Address, Element, Nodes, plain
from generator.outputs.html.style import Style
from generator.outputs.site import paths, structure
from generator.outputs.site.passages import read_passages
from generator.outputs.site.prose import PreviewHtml
from generator.outputs.site.search_index import shortened

_GLIMPSE = 280
_MOST_PREVIEWED_ROWS = 8


def previews(game: Game, style: Style) -> dict[str, dict[str, str]]:
    """Each preview, by address. Its `context` says what sort of thing it is, or which chapter it is in."""
    html = PreviewHtml(style)
    bodies: dict[Address, Nodes] = {roll.address: roll.text.nodes for roll in game.rolls.values()}
    # A heading with no words of its own, straight before another, shows what comes under that.
    following: dict[str, Nodes] = {}
    for address, nodes in reversed(list(structure.texts(game))):
        if address.type in ("chapter", "heading"):
            chapter = address.group or address.id
            bodies[address] = following[chapter] = _opening(nodes) or following.get(chapter, ())
        else:
            bodies[address] = nodes if address.type == "entry" else _opening(nodes)
    for table in game.tables.values():
        is_short = len(table.rows) <= _MOST_PREVIEWED_ROWS
        rows = _opening((TableBlock(table=table),))
        bodies[table.address] = (TableBlock(table=table),) if is_short else table.text.nodes or rows
        bodies.update((table.row_address(row), row.text.nodes) for row in table.rows)
    found = {}
    for address, nodes in bodies.items():
        one = structure.pointer(game, address)
        found[paths.url(address)] = {"title": one.label, "context": one.context, "html": html(nodes)}
    return found


def _opening(nodes: Nodes) -> Nodes:
    """The first paragraph or list that has words, cut short if it is long. Failing that, whatever words there are."""
    prose = (node for node in nodes if isinstance(node, Element) and node.tag in ("p", "ul", "ol", "blockquote"))
    first = next((node for node in prose if plain((node,))), None)
    text = plain((first,)) if first else "; ".join(one.text for one in read_passages(nodes)) or plain(nodes)
    if first and len(text) <= _GLIMPSE * 2:
        return (first,)
    return (Element((shortened(text, _GLIMPSE),), tag="p"),) if text else ()
