"""The size of the kit that was ordered, and what each player, each table and the GM is given."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from generator.diagnostics import Problem, Report, counted
from generator.model.entries import Entry
from generator.model.game import Game
from generator.model.prints import Deck, Form, Kit, KitItem, Print, Slips, Tokens
from generator.model.text import Address

MOST_TABLES, MOST_PLAYERS, MOST_PARTS = 40, 20, 20_000

T = TypeVar("T")


@dataclass(frozen=True)
class Order:
    """The options of `kit`. `players` is the number at each table. Without `full`, the kit is the lean one."""

    tables: int
    players: int
    seed: int = 1
    event: str = ""
    gm: str = ""
    slot: str = ""
    full: bool = False

    def times(self, who: str, every: int = 1) -> int:
        """How many holders there are: tables for `table`, groups of `every` players for `player`, and otherwise one."""
        return {"player": self.tables * -(-self.players // every), "table": self.tables}.get(who, 1)

    def shuffled(self, things: Iterable[T], table: int, name: Callable[[T], object]) -> list[T]:
        """Shuffle by a hash of each name, since `random` may shuffle differently in another version of Python."""
        return sorted(things, key=lambda one: hashlib.sha256(f"{self.seed} {table} {name(one)}".encode()).digest())


# A player's ready-made entries, by the id of the print that shows each. A dealt print that is missing is blank.
Hand = dict[str, Entry]


def kit_of(game: Game, full: bool = False) -> Kit:
    """The game's own kit, lean or full. A game that declares none gets one of everything that it prints."""
    if kit := game.kit:
        wanted = ("", "full" if full else "lean")
        return replace(
            kit,
            items={who: tuple(one for one in items if one.only in wanted) for who, items in kit.items.items()},
            bring=tuple(one for one in kit.bring if one.only in wanted),
            extras={name: only for name, only in kit.extras.items() if only in wanted},
        )
    items: dict[str, list[KitItem]] = {"player": [], "table": [], "gm": []}
    for one in game.prints.values():
        if one.id in game.secrets.prints:
            items["gm"].append(KitItem(one.id, place=one.place))
            continue
        if isinstance(one, Deck) and (kept := tuple(e.address for e in one.entries if e.address in game.secrets)):
            items["gm"].append(KitItem(one.id, entries=kept, place=one.place))
        item = KitItem(one.id, deal=isinstance(one, Slips) or bool(_ready_made(one)), place=one.place)
        items["table" if one.folder == "decks" else "player"].append(item)
    if game.secrets and game.chapters:
        items["gm"].append(KitItem("rulebook", place=game.place))
    return Kit({who: tuple(listed) for who, listed in items.items()})


def gm_items(game: Game, order: Order) -> tuple[KitItem, ...]:
    """What the GM gets, with enough copies for every table's GM where that is asked for."""
    items = kit_of(game, order.full).items["gm"]
    return tuple(replace(one, copies=one.copies * order.times(one.per)) for one in items)


def each_count(item: KitItem, source: Print | None) -> int:
    """How many cards, tokens, slips or documents one holder of the item gets."""
    if isinstance(source, Slips) and not item.deal:
        return item.copies * (len(source.secrets) + source.blanks)
    if isinstance(source, Deck) and item.entries and not item.cards:
        named = sum(entry.copies for entry in source.entries if entry.address in item.entries)
        return item.copies * source.copies * named
    return item.copies * (item.cards or source.count if isinstance(source, Deck | Tokens) else 1)


def check(game: Game, kit: Kit, order: Order, report: Report) -> None:
    if game.players and order.players not in game.players:
        message = f"{game.title} is for {game.players} players, and this kit seats {order.players} at a table"
        report.warning(message, None, "--players is the number at each table.")
    listed = ((order.times(who, item.every), item) for who, items in kit.items.items() for item in items)
    refuse_if_huge(sum(times * each_count(item, game.prints.get(item.print)) for times, item in listed))


def refuse_if_huge(parts: int) -> None:
    if parts > MOST_PARTS:
        message = f"this kit would have over {MOST_PARTS:,} cards, tokens or pages"
        raise Problem(message, "Make it for fewer --tables at a time, or ask for fewer copies in prints.yaml.")


def _ready_made(source: Print) -> list[Entry]:
    if isinstance(source, Slips):
        return [secret.owner for secret in source.secrets]
    return [entry for entry, _ in source.filled] if isinstance(source, Form) else []


def deal(game: Game, kit: Kit, order: Order, report: Report) -> list[list[Hand]]:
    """A hand for each player at each table. No entry is dealt twice at a table."""
    dealt = {item.print: item for item in kit.items["player"] if item.deal}
    shown = {name: {entry.address: entry for entry in _ready_made(game.prints[name])} for name in dealt}
    tables: list[list[Hand]] = [[{} for _ in range(order.players)] for _ in range(order.tables)]
    for pool in _pools([set(entries) for entries in shown.values()]):
        for number, hands in enumerate(tables):
            # Entries that have all their prints go first.
            ranked = order.shuffled(pool, number, str)
            ranked.sort(key=lambda address: sum(address not in entries for entries in shown.values()))
            for hand, address in zip(hands, ranked, strict=False):
                hand |= {name: entries[address] for name, entries in shown.items() if address in entries}
    for name, item in dealt.items():
        if shown[name] and (blanks := max(sum(name not in hand for hand in hands) for hands in tables)):
            made = counted(len(shown[name]), "ready-made entry", "ready-made entries")
            who = "1 player at a table gets" if blanks == 1 else f"{blanks} players at a table get"
            report.warning(
                f"“{game.prints[name].name}” has {made}, so {who} a blank one",
                item.place,
                "Add entries, or seat fewer.",
            )
    return tables


def _pools(groups: Sequence[set[Address]]) -> list[set[Address]]:
    """Merge the groups that share an entry, so that a player's sheet and slip are dealt together and match."""
    pools: list[set[Address]] = []
    for group in groups:
        joined = group.union(*(pool for pool in pools if pool & group))
        pools = [*(pool for pool in pools if not pool & group), joined]
    return pools
