"""The `statblock` block, of Obsidian's Fantasy Statblocks. Any key is printed, so a block of any game needs no kind."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.diagnostics import Report
from generator.load.content import statblock_format as keys
from generator.load.content.kinds import label_for
from generator.load.files.nodes import Mapping, Node, Scalar, Sequence
from generator.load.resolve.paragraphs import tidied
from generator.load.resolve.prose.blocks.base import BlockType, Fenced
from generator.load.tabular.paths import is_nothing, items_of, paths_in, simplified
from generator.load.yaml.reader import read_yaml
from generator.model import gm_words
from generator.model import text as prose_nodes
from generator.model.facts import Fact, StatPart
from generator.model.gm_words import Marking
from generator.model.secrets import GM
from generator.model.stat_blocks import stat_block, styled
from generator.model.text import Element, Nodes, Prose, Sidebar, is_inline

_NUMBER = re.compile(r"[+−-]?\d{1,6}")
_FIGURE = re.compile(r"[\d+−/d -]{1,9}")
_SHORT_PHRASE = 60
_SCORES_IN_A_ROW = 6


def _make(block: Fenced) -> Sidebar | None:
    """Its faults are only warnings, since the block was written for another program."""
    catalogue, faults = block.catalogue, Report()
    if block.source is None:
        return None
    body = "\n".join(" " * (block.place.column - 1) + line for line in block.body.split("\n"))
    record = read_yaml(block.source, faults, body, block.place.line)
    if faults.failed or not isinstance(record, Mapping):
        place = next((fault.place for fault in faults), block.place)
        hint = next((fault.hint for fault in faults), "Write lines such as `name: Wolf`.")
        catalogue.context.report.warning("this `statblock` cannot be read, so it prints as typed", place, hint)
        return None
    was_forgiving, catalogue.links.is_forgiving = catalogue.links.is_forgiving, True
    try:
        return _Reader(block).whole(record)
    finally:
        catalogue.links.is_forgiving = was_forgiving


def _marking(key: str, value: Node) -> Marking:
    """What a key such as `gm_only: true` says of the whole block."""
    return gm_words.of_setting(key, [text.text for path, text in paths_in(value) if not path])


def _is_for_gm(key: str) -> bool:
    return gm_words.names_gm(key) or gm_words.is_secret_label(key)


def _pairs(record: Mapping) -> dict[str, tuple[Scalar, Node]]:
    return {name: pair for name, pair in record.pairs.items() if not is_nothing(pair[1])}


def _has_passages(value: Node) -> bool:
    """Whether a value needs paragraphs, and not a line."""
    texts = list(paths_in(value))
    forms = {type(item) for item in value.items} if isinstance(value, Sequence) else set()
    is_nested = Sequence in forms or len(forms) > 1
    is_long = any(path.endswith(("name", "desc")) or len(text.text) > _SHORT_PHRASE for path, text in texts)
    return not isinstance(value, Scalar) and (is_nested or is_long)


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _number(node: Node) -> int | None:
    found = _NUMBER.fullmatch(node.text.strip()) if isinstance(node, Scalar) else None
    return int(found[0].replace("−", "-")) if found else None


@dataclass(frozen=True)
class _Reader:
    block: Fenced

    def whole(self, record: Mapping) -> Sidebar:
        pairs = _pairs(record)
        markings = {name: _marking(name, value) for name, (_, value) in pairs.items()}
        marks = [name for name, marking in markings.items() if marking is Marking.GM]
        shown = {name: pair for name, pair in pairs.items() if name not in marks and name != "audience"}
        for name in (name for name in shown if markings[name] and not marks and not _is_for_gm(name)):
            hint = "Put the block in a `> [!GM]` block to keep it from the players, or else rename this key."
            self.block.catalogue.context.report.error("this may mean that it is for the GM", pairs[name][0].place, hint)
        if not marks and "audience" not in (name for name in markings if markings[name]):
            return self._sidebar(shown)
        with self.block.catalogue.guard.read_by(GM):
            return self._for_gm((self._sidebar(shown),), record)

    def _for_gm(self, nodes: Nodes, at: Node) -> Sidebar:
        self.block.catalogue.guard.blocks.append(at.place)
        return Sidebar(nodes, kind=GM)

    def _secret(self, key: Scalar, value: Node) -> Sidebar:
        with self.block.catalogue.guard.read_by(GM):
            return self._for_gm(self._run_in((self._label(key),), tuple(self._passages(value))), key)

    def _sidebar(self, pairs: dict[str, tuple[Scalar, Node]]) -> Sidebar:
        layout = "".join(text.text for _, text in paths_in(pairs["layout"][1])) if "layout" in pairs else "5e"
        pairs = {name: pair for name, pair in pairs.items() if simplified(name) not in keys.SETTINGS}
        borrowed = [name for name in keys.BORROWING if name in pairs]
        for name in borrowed:
            message = f"the values that `{name}` takes from the plug-in's bestiary are not here, and are not printed"
            self.block.catalogue.context.report.warning(message, pairs[name][0].place, "Write them out in this block.")
        named = next((name for name in ("name", *borrowed) if name in pairs), "")
        title = (Element(self._line(pairs.pop(named)[1]), tag="title"),) if named else ()
        picture = self._picture(pairs)
        secrets = [self._secret(*pairs.pop(name)) for name in list(pairs) if _is_for_gm(name)]
        facts, parts = {"type line": Fact("", self._type_line(pairs))}, [StatPart("line", ("type line",))]
        for name, (key, value) in pairs.items():
            if rows := self._scores(name, value, "5e" in layout.lower()):
                # Whatever is written before the scores stands above them, on a line each.
                placed = {one for part in parts for one in part.fields}
                above = tuple(one for one, fact in facts.items() if one not in placed and not fact.is_passage)
                parts.append(StatPart("facts", above))
                for number, row in enumerate(rows):
                    facts[f"{name} {number}"] = Fact("", Prose(), parts=row)
                    parts.append(StatPart("table", (f"{name} {number}",)))
            else:
                is_figure = isinstance(value, Scalar) and bool(_FIGURE.fullmatch(value.text.strip()))
                has_scores = any(part.style == "table" for part in parts)
                facts[name] = self._fact(name, key, value, is_figure and not has_scores)
        facts = {name: fact for name, fact in facts.items() if fact.prose or fact.parts}
        return Sidebar((*title, *picture, *stat_block(parts, facts), *secrets), kind="stats")

    def _picture(self, pairs: dict[str, tuple[Scalar, Node]]) -> Nodes:
        if "image" not in pairs or not (path := keys.picture_path(pairs["image"][1])):
            return ()
        del pairs["image"]
        return self._prose(replace(path, text=f"![](<{path.text}>)")).nodes

    def _type_line(self, pairs: dict[str, tuple[Scalar, Node]]) -> Prose:
        """Such as "Huge beast (wolf), hungry". Its keys are taken out of `pairs`."""
        size, kind, subtype, alignment = (
            self._line(pairs.pop(name)[1]) if name in pairs else () for name in keys.TYPE_LINE
        )
        start = _joined((size, kind, ("(", *subtype, ")") if subtype else ()), " ")
        match _joined((start, alignment), ", "):
            case (str() as first, *rest):
                return Prose.of(first[:1].upper() + first[1:], *rest)
            case line:
                return Prose.of(*line)

    def _scores(self, name: str, value: Node, has_modifiers: bool) -> list[tuple[Fact, ...]]:
        """The rows of a list of scores, or none if this is no such list."""
        labels, items = keys.SCORES.get(name, ()), items_of(value)
        if len(items) != len(labels) or not all(isinstance(item, Scalar) for item in items):
            return []
        cells = []
        for label, item in zip(labels, items, strict=True):
            score = _number(item) if name == "stats" and has_modifiers else None
            modifier = "" if score is None else f" ({_signed((score - 10) // 2)})"
            cells.append(Fact(self._translated(label, item), Prose.of(*self._line(item), modifier)))
        width = _SCORES_IN_A_ROW if len(cells) <= _SCORES_IN_A_ROW else 3
        return [tuple(cells[start : start + width]) for start in range(0, len(cells), width)]

    def _fact(self, name: str, key: Scalar, value: Node, is_figure: bool) -> Fact:
        label = self._translated(keys.BONUSES[name], key) if name in keys.BONUSES else self._label(key)
        if isinstance(value, Scalar):
            return Fact(label, self._prose(value), is_brief=is_figure)
        if _has_passages(value):
            return Fact(label, Prose(tuple(self._passages(value))), is_passage=True)
        return Fact(label, Prose.of(*self._line(value, name in keys.BONUSES)))

    def _passages(self, value: Node) -> Iterator[prose_nodes.Node | str]:
        """A value as paragraphs. An item is some text, a `[name, text]`, a `name` with its `desc`, or any record."""
        for item in items_of(value):
            match item:
                case Scalar() if not is_nothing(item):
                    yield from self._prose(item).nodes
                case Sequence(items=[name, *rest]):
                    yield from self._run_in(self._line(name), tuple(self._passages(Sequence(item.place, rest))))
                case Mapping():
                    yield from self._passage(_pairs(item))

    def _passage(self, pairs: dict[str, tuple[Scalar, Node]]) -> Iterator[prose_nodes.Node | str]:
        """A record as paragraphs. Whatever a named one has besides its `desc` is indented below it."""
        is_named = "name" in pairs
        words = tuple(self._passages(pairs.pop("desc")[1])) if "desc" in pairs else ()
        yield from self._run_in(self._line(pairs.pop("name")[1]), words) if is_named else words
        for name, (key, value) in pairs.items():
            if _is_for_gm(name):
                yield self._secret(key, value)
                continue
            if not _has_passages(value):
                nodes = self._run_in((self._label(key),), tuple(tidied(Prose.of(*self._line(value)).nodes)))
            elif name == "traits" and is_named:
                nodes = tuple(self._passages(value))
            else:
                nodes = self._run_in((self._label(key),), ()) + tuple(self._passages(value))
            yield from (styled(node, "stat-detail") if is_named else node for node in nodes)

    def _run_in(self, name: Nodes, nodes: Nodes) -> Nodes:
        """The nodes, with a name in bold italics at the start of the first paragraph."""
        stop = "" if Prose(name).plain.endswith((".", ":", "!", "?", ",")) or not nodes else "."
        lead = Element((Element((*name, stop), tag="em"),), tag="strong")
        match nodes:
            case (Element(tag="p", attributes=()) as first, *rest):
                return replace(first, children=(lead, " ", *first.children)), *rest
        return Element((lead,), tag="p"), *nodes

    def _line(self, value: Node, is_signed: bool = False) -> Nodes:
        """Any value in running text, with the keys of its records."""
        match value:
            case Sequence():
                return _joined(tuple(self._line(item, is_signed) for item in value.items), ", ")
            case Mapping():
                pairs = (
                    (self._secret(key, one),)
                    if _is_for_gm(name)
                    else (self._label(key), " ", *self._line(one, is_signed))
                    for name, (key, one) in _pairs(value).items()
                )
                return _joined(tuple(pairs), ", ")
            case Scalar() if is_signed and (number := _number(value)) is not None:
                return (_signed(number),)
            case Scalar() if not is_nothing(value):
                return self._prose(value).inline
        return ()

    def _prose(self, text: Scalar) -> Prose:
        if text.text.isalpha():
            # On a line of its own, a word such as "spoiler" would be taken for a warning to the players.
            return Prose.of(self.block.catalogue.context.translator.text(text.text, "text", text.place))
        prose = self.block.catalogue.prose(text, self.block.chapter)
        # Markdown takes a short value such as `1.` or `-` for an empty list.
        is_lost = "\n" not in text.text.strip() and len(text.text) < 5 and not all(map(is_inline, prose.inline))
        return Prose.of(text.text.strip()) if is_lost else Prose(tuple(tidied(prose.nodes)))

    def _label(self, key: Scalar) -> str:
        """`ac` gives AC, and `hit_dice` and `hitDice` give Hit dice."""
        typed = key.text.strip()
        words = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda found: f" {found[0].lower()}", typed)
        return self._translated(typed.upper() if len(typed) <= 2 else typed if " " in typed else label_for(words), key)

    def _translated(self, label: str, at: Node) -> str:
        return self.block.catalogue.context.translator.text(label, "label", at.place)


def _joined(parts: tuple[Nodes, ...], between: str) -> Nodes:
    return tuple(node for part in parts if part for node in (between, *part))[1:]


STATBLOCK = BlockType(keys.FENCE, _make, is_common=True)
