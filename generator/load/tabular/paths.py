"""Dotted paths into records that were written for another program, such as `school.name`."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from generator.load.files.nodes import Broken, Mapping, Node, Scalar, Sequence, is_empty

EVERY = "*"
_ITEM = re.compile(r"[-*+] |\d{1,3}[.)] ")


@lru_cache(maxsize=4096)
def simplified(heading: str) -> str:
    """A heading or key in the form in which it is compared with others."""
    return re.sub(r"[^\w.#]|_", "", heading.casefold()).rstrip(".")


def is_nothing(node: Node) -> bool:
    """Empty text, a `null`, or a list or record that holds only those."""
    match node:
        case Scalar():
            return node.is_null or is_empty(node)
        case Sequence():
            return all(map(is_nothing, node.items))
        case Mapping():
            return all(is_nothing(value) for _, value in node.pairs.values())
    return False


def first_step(record: Mapping, path: str) -> tuple[str, str] | None:
    """The key that a path starts with, and the rest of the path. A key may hold dots, and be in another case."""
    steps = path.split(".")
    splits = [(".".join(steps[:count]), ".".join(steps[count:])) for count in range(len(steps), 0, -1)]
    if exact := next((split for split in splits if split[0] in record.pairs), None):
        return exact
    keys = {simplified(key): key for key in reversed(record.pairs) if simplified(key)}
    return next(((keys[simplified(head)], rest) for head, rest in splits if simplified(head) in keys), None)


def follow(node: Node, path: str) -> Node | None:
    """What a path leads to. Through a list or `*` it leads to a list, unless a number picks one item, from 1."""
    if not path or isinstance(node, Broken):
        return node
    step, _, rest = path.partition(".")
    if isinstance(node, Mapping) and step == EVERY:
        return _gathered(node, (value for _, value in node.pairs.values()), rest)
    if isinstance(node, Mapping):
        found = first_step(node, path)
        return follow(node.pairs[found[0]][1], found[1]) if found else None
    if isinstance(node, Sequence) and re.fullmatch(r"[1-9]\d{0,5}", step):
        return follow(node.items[int(step) - 1], rest) if int(step) <= len(node.items) else None
    if isinstance(node, Sequence):
        return _gathered(node, node.items, rest if step == EVERY else path)
    return None


def _gathered(whole: Node, parts: Iterable[Node], path: str) -> Sequence:
    found = (follow(part, path) for part in parts)
    return Sequence(whole.place, [item for one in found if one is not None for item in items_of(one)])


def items_of(node: Node) -> list[Node]:
    return node.items if isinstance(node, Sequence) else [node]


def paths_in(node: Node, start: str = "") -> Iterator[tuple[str, Scalar]]:
    """Every single value inside a node, with the path that leads to it."""
    match node:
        case Scalar():
            yield start, node
        case Sequence():
            for item in node.items:
                yield from paths_in(item, start)
        case Mapping():
            for key, (_, value) in node.pairs.items():
                yield from paths_in(value, f"{start}.{key}" if start else key)


def texts_in(node: Node) -> list[Scalar] | None:
    """The texts of a list, however deeply it is nested, or None if it holds a record."""
    found = list(paths_in(node))
    return None if any(path for path, _ in found) else [text for _, text in found if not is_nothing(text)]


def paragraphs(texts: list[Scalar]) -> Scalar:
    """Texts as one piece of Markdown. The rows of a table, and the items of a list, often come as a text each."""
    lines = [text.text.strip() for text in texts]
    gaps = ("\n" if _belong_together(above, below) else "\n\n" for above, below in pairwise(lines))
    return joined(texts, lines[0] + "".join(gap + line for gap, line in zip(gaps, lines[1:], strict=True)))


def _belong_together(above: str, below: str) -> bool:
    return (above[:1], below[:1]) == ("|", "|") or bool(_ITEM.match(above) and _ITEM.match(below))


def listed(texts: list[Scalar], between: str = ", ") -> Scalar:
    return joined(texts, between.join(text.text.strip() for text in texts))


def joined(texts: list[Scalar], whole: str) -> Scalar:
    """`whole`, as a value that was made from `texts`. It has the first one's place, and the worst `doubt` of any."""
    first, doubtful = texts[0], max(texts, key=lambda text: (text.is_wrong, bool(text.doubt)))
    if len(texts) == 1:
        return first
    places = tuple(place for text in texts for place in text.joined_from or (text.place,))
    return Scalar(
        whole, first.place, first.source, doubtful.doubt, doubtful.is_wrong, keeps_lines=False, joined_from=places
    )


def quoted(path: str) -> str:
    """A path as it must be typed in YAML."""
    return path if re.fullmatch(r"\w[\w .-]*", path) else json.dumps(path, ensure_ascii=False)
