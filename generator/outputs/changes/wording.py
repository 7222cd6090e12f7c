"""Turns prose into plain paragraphs, and finds the words by which two paragraphs differ."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Literal

from generator.model.numbers_and_versions import is_running
from generator.model.text import Block, DieFace, Element, Footnote, Icon, Image, Node, Nodes, is_inline, walk

Run = tuple[Literal["same", "out", "in"], str]
# Chinese and Japanese have no spaces, so each of their characters stands alone.
_TOKEN = re.compile(r"\s*(?::[\w-]+:|[\u3000-\u9fff]|[^\W\u3000-\u9fff]+(?:[’'.,][^\W\u3000-\u9fff]+)*%?|\S)")
# How many words that have not changed are kept on each side of some that have.
_CONTEXT = 7
# Texts that are less alike than this are shown whole, not word by word.
_REWRITTEN = 0.35


def paragraphs(nodes: Iterable[Node | str]) -> list[str]:
    """Each paragraph, list item and table row, on one line. An icon is `:name:`, and a picture `[name]`."""
    lines = "".join(map(_said, nodes)).split("\n")
    return [text for line in lines if (text := " ".join(line.split()).strip("· "))]


def said(nodes: Iterable[Node | str]) -> str:
    """The prose as one line of plain text."""
    return " ".join(paragraphs(nodes))


def _said(node: Node | str) -> str:
    match node:
        case str():
            return node.replace("\n", " ")
        case Icon():
            return f":{node.name}:"
        case Image():
            return f"[{node.picture.name}]"
        case DieFace():
            return node.label
        case Footnote():
            return f" ({said(node.children)})"
        case Element(tag="td" | "th"):
            return f"{said(node.children)} · "
        case Element(tag="br"):
            return " "
        case Block():
            return f"\n{' '.join(said((part,)) for part in node.summary())}\n"
    inner = "…" if is_running(node) else "".join(map(_said, node.children))
    return inner if is_inline(node) else f"\n{inner}\n"


def pictures(nodes: Nodes) -> dict[str, str]:
    """The digest of each picture in the prose, by its name."""
    return {node.picture.name: node.picture.digest for node in walk(nodes) if isinstance(node, Image)}


def differences(before: str, after: str) -> list[Run]:
    """The two texts merged into runs that are the same, taken out or put in. Long unchanged runs are cut short.

    Each run starts with its own space.
    """
    old, new = _TOKEN.findall(f" {before}"), _TOKEN.findall(f" {after}")
    matcher = SequenceMatcher(None, [one.strip() for one in old], [one.strip() for one in new], len(new) > 2000)
    stretches = list(_stretches(matcher))
    if matcher.ratio() < _REWRITTEN:
        stretches = [(False, slice(None), slice(None))]
    runs: list[Run] = []
    for is_same, gone, come in stretches:
        if is_same:
            runs.append(
                (
                    "same",
                    _shortened(new[come], is_first=not runs, is_last=come.stop == len(new) and gone.stop == len(old)),
                )
            )
        else:
            runs += [("out", "".join(old[gone])), ("in", "".join(new[come]))]
    return [run for run in runs if run[1]]


def _stretches(matcher: SequenceMatcher[str]) -> Iterator[tuple[bool, slice, slice]]:
    """(is the same, old slice, new slice) for each stretch of the two texts.

    A single shared word between two changes counts as changed, since it would only break up the new phrase.
    """
    codes = matcher.get_opcodes()
    start = None
    for number, (tag, a, b, c, d) in enumerate(codes):
        if tag != "equal" or (b - a == 1 and 0 < number < len(codes) - 1):
            start = start or (a, c)
            continue
        if start:
            yield False, slice(start[0], a), slice(start[1], c)
        start = None
        yield True, slice(a, b), slice(c, d)
    if start:
        yield False, slice(start[0], None), slice(start[1], None)


def _shortened(tokens: list[str], is_first: bool, is_last: bool) -> str:
    """Unchanged words, with an ellipsis in place of those that are far from any change."""
    head, tail = 0 if is_first else _CONTEXT, 0 if is_last else _CONTEXT
    if len(tokens) <= head + tail + _CONTEXT:
        return "".join(tokens)
    return "".join((*tokens[:head], " …", *tokens[len(tokens) - tail :]))
