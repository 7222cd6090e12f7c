"""Links a game term at its first use in each section, and styles keywords at every use."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from operator import is_

from generator.model.keywords import KeywordStyle, is_keyword
from generator.model.names import plural
from generator.model.text import Address, Element, Figure, Heading, Link, Node, Nodes, Sidebar, plain
from generator.prose.typography import with_typography

_WORD = re.compile(r"\w+")
_LONGEST = 100
_LEFT_ALONE = frozenset({"a", "span", "code", "pre", "thead", "title"})


def _forms(name: str, language: str) -> Iterator[str]:
    """A name and its plural; if it is all lower case, also as it would start a sentence. Quotes may be curled."""
    forms = (
        (name, plural(name, language), f"{name}s", f"{name}es" if name[-1] in "os" else name)
        if name[-1].isalpha()
        else (name,)
    )
    for form in forms:
        for spelling in (form, plain(with_typography((form,), language))):
            yield spelling
            if name.islower():
                yield spelling[0].upper() + spelling[1:]


class Terms:
    """Finds terms by their first word, so the time taken does not grow with the number of terms."""

    def __init__(self, names: Iterable[tuple[str, Address]], language: str = "en") -> None:
        exact: dict[str, set[Address]] = {}
        derived: dict[str, set[Address]] = {}
        for name, address in names:
            if _WORD.search(name) and len(name) <= _LONGEST:
                exact.setdefault(name, set()).add(address)
                for form in _forms(name, language):
                    derived.setdefault(form, set()).add(address)
        # A name that two entries share links to neither.
        self._targets = {form: next(iter(to)) if len(to) == 1 else None for form, to in (derived | exact).items()}
        extents: dict[str, set[tuple[int, int]]] = {}
        self._may_lead_to: dict[str, set[Address | None]] = {}
        for form, target in self._targets.items():
            first = next(_WORD.finditer(form))
            self._may_lead_to.setdefault(first[0], set()).add(target)
            extents.setdefault(first[0], set()).add((len(form), first.start()))
        self._by_first_word = {word: sorted(found, reverse=True) for word, found in extents.items()}

    def link(self, nodes: Nodes, own: Address | None = None) -> Nodes:
        """`own` is the entry that this text belongs to, which does not link to itself."""
        return self._link(nodes, {own}) if self._by_first_word else nodes

    def _link(self, nodes: Nodes, seen: set[Address | None]) -> Nodes:
        linked: list[Node | str] = []
        for node in nodes:
            if isinstance(node, str):
                words = self._may_lead_to.keys() & _WORD.findall(node)
                has_news = any(not self._may_lead_to[word] <= seen for word in words)
                linked.extend(self._link_text(node, seen) if has_news else (node,))
                continue
            if isinstance(node, Heading):
                seen.clear()
            elif isinstance(node, Link):
                # Text that was looked up brings its own automatic links, which may repeat this section's.
                if node.automatic and node.target in seen and plain(node.children) in self._targets:
                    linked.extend(node.children)
                    continue
                seen.add(node.target)
            elif isinstance(node, Sidebar | Figure) or (isinstance(node, Element) and node.tag not in _LEFT_ALONE):
                # A mention that readers will not see must not use up the section's link.
                children = self._link(
                    node.children, set(seen) if isinstance(node, Sidebar) and node.is_secret else seen
                )
                node = node if children is node.children else replace(node, children=children)
            linked.append(node)
        return nodes if len(linked) == len(nodes) and all(map(is_, linked, nodes)) else tuple(linked)

    def _link_text(self, text: str, seen: set[Address | None]) -> Iterator[Node | str]:
        for words, target in self._split(text, seen):
            if target:
                seen.add(target)
            yield Link((words,), target=target, automatic=True) if target else words

    def styled(self, nodes: Nodes, styles: Mapping[str, KeywordStyle]) -> Nodes:
        """Every mention of a term in the style of its kind. Code, and what is styled already, is left alone."""
        if not self._by_first_word:
            return nodes
        found: list[Node | str] = []
        for node in nodes:
            if isinstance(node, str):
                found += (styles[to.group].applied(words) if to else words for words, to in self._split(node))
            elif is_keyword(node) or (isinstance(node, Element) and node.tag in ("code", "pre")):
                found.append(node)
            elif isinstance(node, Element | Link | Sidebar):
                found.append(replace(node, children=self.styled(node.children, styles)))
            else:
                found.append(node)
        return tuple(found)

    def _split(self, text: str, seen: Container[Address | None] = ()) -> Iterator[tuple[str, Address | None]]:
        """The text in pieces, each with the entry that it names, if any. Entries that are `seen` are passed over."""
        given = taken = 0
        for word in _WORD.finditer(text):
            for length, lead in self._by_first_word.get(word[0], ()):
                start = word.start() - lead
                form = text[start : start + length]
                end = start + len(form)
                if start < taken or form not in self._targets or _joined(text, start, end):
                    continue
                taken, target = end, self._targets[form]
                if target and target not in seen:
                    if start > given:
                        yield text[given:start], None
                    yield form, target
                    given = end
                break
        if given < len(text):
            yield (text[given:] if given else text), None


def _joined(text: str, start: int, end: int) -> bool:
    """Whether the match is only part of a longer word, hyphenated or not."""
    return bool(re.match(r"-?\w", text[end : end + 2]) or re.fullmatch(r"\w-", text[max(0, start - 2) : start]))
