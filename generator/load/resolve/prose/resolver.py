"""Resolves prose: links get their targets, look-ups their values, and blocks what they show."""

import re
from dataclasses import dataclass, replace
from operator import is_

from generator import dice
from generator.diagnostics import AlreadyReported, Place, Problem, closest, suggest
from generator.load import limits
from generator.load.content.workload import afford
from generator.load.fields.scalars import icon_hint, named_value
from generator.load.files.nodes import Scalar
from generator.load.resolve.catalogue import Catalogue
from generator.load.resolve.links import LinkedFile
from generator.load.resolve.paragraphs import tidied
from generator.load.resolve.prose.blocks import BLOCKS
from generator.load.resolve.prose.blocks.base import Fenced, NothingToShow
from generator.load.resolve.prose.counts import COUNTED, look_up_count
from generator.load.resolve.prose.dice import look_up_die
from generator.load.resolve.prose.embeds import embedded_nodes
from generator.load.resolve.prose.foreign_syntax import foreign_look_up, forgiven
from generator.load.resolve.prose.inline_icons import inline_icon, numbered_icon
from generator.load.resolve.prose.linker import Linker, split_reference
from generator.load.resolve.prose.scenes import die_face
from generator.load.resolve.prose.ticks import tick_boxes
from generator.model.gaps import Gap
from generator.model.numbers_and_versions import VERSION, running
from generator.model.secrets import GM
from generator.model.text import Block, Element, Figure, Footnote, Node, Nodes, Number, Prose, Sidebar, is_inline
from generator.prose import marks
from generator.prose.icons import with_icons
from generator.prose.typography import with_typography

_LOOK_UPS = "Look-ups start with values, game, deck, tokens, a kind, odds, mean or rolls. See docs/reference/prose.md."
_DEEPEST_EMBED = 8
# What an embed counts for towards the limit on copied text, beside its words. Empty notes could multiply too.
_EMBED_COST = 200


def resolve(catalogue: Catalogue, source: Scalar, nodes: Nodes, chapter: str = "") -> Nodes:
    return Resolver(catalogue, source, chapter).resolve(nodes)


@dataclass(eq=False)
class Resolver:
    """Resolves one piece of prose. `chapter` is the chapter that it stands in, if any."""

    catalogue: Catalogue
    source: Scalar
    chapter: str = ""

    def resolve(self, nodes: Nodes) -> Nodes:
        """Quotes and dashes are set first, so that what a look-up gives stays as it is. Plain cells stay as typed."""
        return self._resolve(with_typography(nodes, self.catalogue.words.language) if self.catalogue.marks else nodes)

    def _resolve(self, nodes: Nodes) -> Nodes:
        resolved: list[Node | str] = []
        for node in nodes:
            if isinstance(node, str):
                resolved.append(node)
            elif isinstance(node, marks.Mark):
                resolved.extend(self._marked(node))
            else:
                is_secret = isinstance(node, Sidebar) and node.is_secret
                children = self._for_gm(node.children) if is_secret else self._resolve(node.children)
                is_changed = children is not node.children
                node = replace(node, children=children) if is_changed else node
                if is_changed and _is_paragraph_of_blocks(node):
                    resolved.extend(tidied((node,)))
                else:
                    resolved.append(node.merged() if isinstance(node, Figure) else node)
        # Most prose has no marks. Handing back the same nodes saves building them all again.
        return nodes if len(resolved) == len(nodes) and all(map(is_, resolved, nodes)) else tuple(resolved)

    def _for_gm(self, nodes: Nodes) -> Nodes:
        with self.catalogue.guard.read_by(GM):
            return self._resolve(nodes)

    def _marked(self, mark: marks.Mark) -> Nodes:
        report, guard = self.catalogue.context.report, self.catalogue.guard
        if isinstance(mark, marks.Exposed) and (guard.is_inside or (guard.reader and mark.is_wording)):
            return ()
        try:
            return self._replacement(mark)
        except Problem as problem:
            if self.catalogue.links.is_forgiving and not isinstance(problem, limits.Overrun):
                return self._resolve(forgiven(mark, problem, self._place(mark), report))
            report.problem(problem, self._place(mark))
            return (Gap(place=problem.place or self._place(mark)),)
        except dice.DiceError as error:
            report.error(error.message, self._place(mark), error.hint or "Check the inputs.")
            return (Gap(place=self._place(mark)),)
        except AlreadyReported:
            return (Gap(),)

    def _place(self, mark: marks.Mark) -> Place:
        return mark.locate(mark.typed) if mark.locate else self.source.find(mark.typed, mark.line)

    def _replacement(self, mark: marks.Mark) -> Nodes:
        context = self.catalogue.context
        linker = Linker(self.catalogue, self.chapter, lambda: self._place(mark), self._resolve)
        match mark:
            case marks.Reference():
                return linker.reference(mark)
            case marks.WebLink():
                return linker.web_link(mark)
            case marks.Embed():
                return self._embed(mark)
            case marks.Verbatim():
                return mark.children
            case marks.Note():
                return self._counted_as_copied((Footnote(self.resolve(mark.children)),), mark)
            case marks.Lookup():
                return self._counted_as_copied(self._look_up(mark), mark)
            case marks.NumberedIconName():
                return numbered_icon(mark, self._resolve(mark.children), self._place(mark), context)
            case marks.IconName() if mark.is_unsure:
                return tuple(with_icons(mark.typed, self._icon))
            case marks.IconName() if icon := self._icon(mark.name.lower()):
                return (icon,)
            case marks.IconName():
                message = f"there is no icon `{mark.name}`, so it prints as typed"
                context.report.warning(message, self._place(mark), icon_hint(mark.name, context))
                return (mark.typed,)
            case marks.ImagePath():
                return (linker.image(mark),)
            case marks.Fence():
                return self._fence(mark)
            case marks.GmBlockStart():
                self.catalogue.guard.blocks.append(self._place(mark))
            case marks.Mistake() if mark.is_error:
                raise Problem(mark.message, mark.hint)
            case marks.Mistake():
                context.report.warning(mark.message, self._place(mark), mark.hint)
        return ()

    def _embed(self, mark: marks.Embed) -> Nodes:
        """A note's text, resolved as it is in its own file. What is not a note, such as an entry, gets a link."""
        links, guard, place = self.catalogue.links, self.catalogue.guard, self._place(mark)
        name = split_reference(mark.target)[0]
        if not (target := links.find(name, self.chapter)):
            link = marks.Reference(typed=mark.typed, line=mark.line, locate=mark.locate, target=mark.target)
            return Prose.of(*self._marked(link)).nodes
        anchor = name.partition("#")[2]
        file, block = links.holder(target, anchor), anchor if anchor.startswith("^") else ""
        if file is links.files.get(self.chapter) and "/" in name and not anchor and not _is_path_of(name, file):
            raise Problem(f"there is no note `{name}`", "Check its path.")
        if (target, block) in links.embedding or len(links.embedding) >= _DEEPEST_EMBED:
            fault = "includes itself" if (target, block) in links.embedding else "is inside too many other embeds"
            self.catalogue.context.report.error(f"`{name}` {fault}", place, "Take out the ! to link to it instead.")
            return ()
        nodes = self._counted_as_copied(embedded_nodes(file, target, block), mark)
        self.catalogue.context.allowances.copied.spend(_EMBED_COST, place)
        is_held = file.audience == GM and not guard.is_inside
        links.embedding.append((target, block))
        try:
            with guard.read_by(GM if guard.is_inside else file.audience):
                nodes = Resolver(self.catalogue, file.source, file.address.id).resolve(nodes)
        finally:
            links.embedding.pop()
        if is_held:
            guard.blocks.append(place)
        return (Sidebar(nodes, kind="gm"),) if is_held else nodes

    def _icon(self, name: str, number: str | None = None) -> Node | None:
        return inline_icon(name, number, self.catalogue.context) or die_face(name, self.catalogue)

    def _counted_as_copied(self, nodes: Nodes, mark: marks.Mark) -> Nodes:
        """Counts `nodes` towards the limit on copied text, since look-ups of look-ups multiply, and returns them."""
        self.catalogue.context.allowances.copied.spend(copied_size(nodes, 0), self._place(mark))
        return nodes

    def _look_up(self, mark: marks.Lookup) -> Nodes:
        query = mark.query
        verb, *rest = query.split() or [""]
        if verb in ("odds", "mean", "rolls") and rest:
            return (self._computed(verb, " ".join(rest), self._place(mark)),)
        if verb == "boxes" and rest:
            return tick_boxes(" ".join(rest), self._place(mark), self.catalogue.context)
        first, _, path = query.lower().partition(".")
        if first not in self.catalogue.kinds:
            foreign_look_up(query)
        if not re.fullmatch(r"[\w.-]+", query) or not path:
            raise Problem(f"`{query}` is not a look-up", f"A look-up is not an expression. {_LOOK_UPS}")
        if first == "values":
            return (named_value(path, self._place(mark), self.catalogue.context),)
        if first == "game":
            facts = self.catalogue.about
            if path not in facts:
                raise Problem(f"game.yaml gives no `{path}`", suggest(path, facts))
            return (running(facts[path], VERSION) if path == "version" else facts[path],)
        if first == "dice" and first not in self.catalogue.kinds:
            return look_up_die(path, self.catalogue.words, self.catalogue.context)
        if first in COUNTED and first not in self.catalogue.kinds:
            return (look_up_count(first, path, self.catalogue),)
        return self.catalogue.field_text(first, path).inline

    def _computed(self, verb: str, rest: str, place: Place) -> Number:
        left, colon, right = rest.partition(":")
        name, *settings = re.sub(r" *= *(?!=)", "=", left).split() or [""]
        roll = self.catalogue.roll(name)
        show = [part.strip().lower() for part in right.split(",") if part.strip()]
        if (verb == "mean") == bool(colon) or (colon and not show) or (verb == "rolls") != right.endswith("%"):
            ending = {"odds": " : OUTCOME", "mean": "", "rolls": " : 90%"}[verb]
            raise Problem(f"this `{verb}` look-up is not complete", f"Write it like {{{{ {verb} {name}{ending} }}}}.")
        values = roll.read_inputs(settings)
        afford(roll, [values], place, self.catalogue.context)
        measure = roll.measure(show or ["mean"], values)
        return Number((self.catalogue.words.number(measure.text),), exact=str(measure.value))

    def _fence(self, mark: marks.Fence) -> Nodes:
        name, place = mark.name.lower(), self._place(mark)
        if name in BLOCKS:
            fenced = Fenced(BLOCKS[name], mark.body, place, self.source.source, self.chapter, self.catalogue)
            try:
                made = BLOCKS[name].make(fenced)
            except NothingToShow as problem:
                message = f"{problem.message}, so this `{name}` block is left out"
                self.catalogue.context.report.warning(message, place, problem.hint)
                return ()
            if made:
                return self._counted_as_copied((made,), mark)
        elif near := closest(name.split()[0], (one.name for one in BLOCKS.values() if not one.is_common), 0.65):
            message = f"a `{mark.name}` block is printed as typed"
            self.catalogue.context.report.warning(message, place, f"Did you mean `{near}`?")
        # One word after the backticks names a language. More than that was meant to be read.
        return (Element((f"{mark.name}\n{mark.body}" if " " in mark.name else mark.body,), tag="pre"),)


def _is_path_of(typed: str, file: LinkedFile) -> bool:
    """A path that leads nowhere falls back on any file of that name, which may be the one that it stands in."""
    wanted, own = (f"/{path.removesuffix('.md').lstrip('./')}".casefold() for path in (typed, file.path))
    return own.endswith(wanted)


def copied_size(nodes: Nodes, depth: int) -> int:
    if depth > 2 * limits.NESTING:
        raise Problem(f"with its look-ups, this is nested more than {2 * limits.NESTING} levels deep", "Flatten it.")
    return sum(
        len(node) + 1
        if isinstance(node, str)
        else limits.COPIED_VALUE + copied_size(node.parts() if isinstance(node, Block) else node.children, depth + 1)
        for node in nodes
    )


def _is_paragraph_of_blocks(node: Node) -> bool:
    """Whether a look-up has put paragraphs or a list inside a paragraph, where HTML does not allow them."""
    if not (isinstance(node, Element) and node.tag == "p"):
        return False
    return any(isinstance(one, Element) and one.tag != "br" and not is_inline(one) for one in node.children)
