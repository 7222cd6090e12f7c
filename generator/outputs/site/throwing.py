"""The script that throws dice in the browser, with the tables, cards and faces that a throw can show."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from markupsafe import Markup, escape

from generator import dice
from generator.dice.export import exported_faces, exported_text
from generator.model.dice import Die, Marks, as_written
from generator.model.game import Game
from generator.model.icons import OwnIcon
from generator.model.tables import TableBlock
from generator.model.text import Address, Figure, Heading, Link, Node, Nodes, Sidebar, walk
from generator.outputs.html import dice_faces
from generator.outputs.site import paths
from generator.outputs.site.assets import digest
from generator.outputs.site.odds_views import written_pools
from generator.outputs.site.prose import PortableHtml, SiteHtml
from generator.outputs.site.random_tables import Cell, Lookup, RandomTable, from_table, with_random_tables
from generator.outputs.site.scripts import data_module, modules

# The first three are in the script for odds too, which a chapter does not load.
_MODULES = ("limits", "faces", "operations", "throw", "tray", "throw-table", "throw-roll")
_SHAPED_DICE = (2, 4, 6, 8, 10, 12, 20, 100)
_ICON_WIDTH = 96


class Throwing:
    """Collects the random tables as the pages show them. Call `script` once all the pages have been made."""

    def __init__(self, game: Game, html: SiteHtml) -> None:
        self._game, self._site_html, self._html = game, html, PortableHtml(html.style)
        self._tables: dict[str, RandomTable] = {}

    def buttons(self, table: RandomTable) -> Markup:
        return self._html.style.render("site/roll-buttons.html", key=self._key(table), lookups=table.lookups)

    def script(self) -> str:
        game = self._game
        rolled = dict.fromkeys(roll.table for roll in game.rolls.values() if roll.table in game.tables)
        outcomes = {
            name: {row.id: self._cell(Cell(row.text.inline)) for row in game.tables[name].rows} for name in rolled
        }
        tables: dict[str, Any] = {}
        # Writing out a table adds those that it links to.
        while waiting := [key for key in self._tables if key not in tables]:
            tables |= {key: list(map(self._lookup, self._tables[key].lookups)) for key in waiting}
        texts = (text for roll in game.rolls.values() for text in roll.mechanic.expressions)
        used = game.pieces.used_by((*texts, *written_pools(game), *(table.dice for table in game.tables.values())))
        data = {
            "words": {key: text for key, text in game.words.texts.items() if key.startswith("throw-")},
            "outlines": {sides: dice_faces.outline(sides) for sides in _SHAPED_DICE},
            "dice": {die.id: self._die(die) for die in game.dice.values()},
            "decks": {deck.id: list(map(self._card, deck.faces)) for deck in used.decks},
            "outcomes": outcomes,
            "tables": tables,
        }
        return modules(self._html.style, *(f"dice/{name}" for name in _MODULES)) + data_module("throws", data)

    def _key(self, table: RandomTable) -> str:
        """A table is known by a hash of its contents, so a page never rolls on another build's rows."""
        key = digest(repr(table).encode(errors="replace"))
        self._tables.setdefault(key, table)
        return key

    def _lookup(self, lookup: Lookup) -> dict[str, Any]:
        results = [
            {
                "ranges": [{"low": one.low, "high": one.high} for one in result.ranges],
                "at": [result.key.row, result.key.column],
                "cells": list(map(self._cell, result.cells)),
            }
            for result in lookup.results
        ]
        term = exported_text(lookup.dice, self._game.pieces)
        return {"dice": term, "results": results}

    def _cell(self, cell: Cell) -> dict[str, Any]:
        """A cell as js/types.d.ts describes it. A game can have thousands, so whatever is empty is left out."""
        data: dict[str, Any] = {"html": self._html(cell.nodes), "at": [cell.row, cell.column]}
        leads_to = [
            {"key": self._key(table), "name": self._game.names[address], "path": paths.url(address)}
            for address in _targets(cell.nodes)
            if (table := self._linkable.get(address))
        ]
        return data | {key: value for key, value in (("heading", cell.heading), ("leadsTo", leads_to)) if value}

    @cached_property
    def _linkable(self) -> dict[Address, RandomTable]:
        """The table that a link to each address rolls on. A heading, or the start of a chapter, must have just one."""
        game = self._game
        found = {table.address: [from_table(table)] for table in game.tables.values() if table.dice}
        for chapter in game.chapters:
            address = chapter.address
            title = Heading((chapter.title,), level=1)
            for node in with_random_tables((title, *chapter.prose.nodes), game.words):
                if isinstance(node, Heading) and node.id:
                    address = Address("heading", node.id, chapter.id)
                found.setdefault(address, []).extend(self._tables_in(node))
        return {address: tables[0] for address, tables in found.items() if len(tables) == 1}

    def _tables_in(self, node: Node | str) -> Iterator[RandomTable]:
        if isinstance(node, RandomTable):
            yield node
        elif isinstance(node, TableBlock) and node.table.dice:
            yield from_table(node.table)
        elif isinstance(node, Node):
            is_unsearched = isinstance(node, Sidebar | Figure)
            for child in with_random_tables(node.children, self._game.words) if is_unsearched else node.children:
                yield from self._tables_in(child)

    def _card(self, face: dice.Face) -> dict[str, Any]:
        assert face.entry
        kind, name = face.entry
        entry = self._game.entries[kind][name]
        return exported_faces((face,))[0] | {
            "fields": {dice.symbol_name(field): number for field, number in face.fields},
            "copies": face.copies,
            "name": entry.name,
            "path": paths.url(entry.address),
        }

    def _die(self, die: Die) -> dict[str, Any]:
        def face(marks: Marks) -> dict[str, str]:
            label = ", ".join(map(as_written, marks)) or self._game.words("die-blank")
            return {"label": label, "html": Markup(" ").join(self._mark(die, mark) for mark in marks)}

        ink = dice_faces.lettering(die.colour)
        return {"name": die.name, "colour": die.colour, "ink": ink, "faces": list(map(face, die.faces))}

    def _mark(self, die: Die, mark: int | str) -> Markup:
        icon = die.icon(mark)
        if isinstance(icon, OwnIcon):
            path = self._site_html.picture(icon.picture, _ICON_WIDTH).removeprefix("~/")
            return Markup('<img class="icon" src="{}" alt="">').format(self._site_html.assets.embedded(path))
        return self._html.icon(icon) if icon else escape(as_written(mark))


def _targets(nodes: Nodes) -> Iterator[Address]:
    """What a result links to, and the tables that it shows."""
    for node in walk(nodes):
        if isinstance(node, Link):
            yield node.target
        elif isinstance(node, TableBlock):
            yield node.table.address
