"""Which kinds of entry each deck holds and each layout draws, read from the files, even when the game has errors."""

from collections import defaultdict

from generator.load.files.nodes import Scalar
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.values import Steps, record_at, texts_at, walk


def listed_kinds(drafts: Drafts, steps: Steps) -> list[str]:
    """The kinds in the deck, sheet or slips that the steps lead to in prints.yaml."""
    named = (text for key in ("entries", "filled") for text in texts_at(drafts.typed("prints"), (*steps, key)))
    return [kind for text in named if (kind := text.strip().lower().partition(".")[0]) in drafts.kinds]


def deck_kinds(drafts: Drafts, deck: str) -> list[str]:
    """The kinds in a deck, which may be one of those that `split` makes."""
    deck, decks = deck.lower(), record_at(drafts.typed("prints"), ("decks",))
    sources = [deck] if deck in decks else [name for name in decks if deck.startswith(f"{name}-")]
    return [kind for source in sources for kind in listed_kinds(drafts, ("decks", source))]


def layout_of(drafts: Drafts, kind: str, key: str = "layout") -> str:
    """The layout that a kind chooses, if it does."""
    given = drafts.kinds[kind].given
    return str(given.get(key, "")) if given else ""


def other_uses(drafts: Drafts) -> set[str]:
    """The layouts that draw a back, a token, a board or a box, and the front of no kind or deck."""
    fronts, others = set[str](), set[str]()
    for stem in ("kinds", "prints"):
        for steps, _, node in walk(drafts.context().yaml(stem)):
            if steps and str(steps[-1]).lower().endswith("layout") and isinstance(node, Scalar):
                is_front = steps[1:] == ("layout",) or (steps[0], *steps[2:]) == ("decks", "layout")
                (fronts if is_front else others).add(node.text.lower())
    return others - fronts


def layout_kinds(drafts: Drafts) -> dict[str, set[str]]:
    """The kinds whose cards each layout draws, itself or through a layout that is `like` it."""
    found: defaultdict[str, set[str]] = defaultdict(set)

    def add(layout: str, kind: str) -> None:
        while layout and kind not in found[layout := layout.lower()]:
            found[layout].add(kind)
            layout = str(record_at(drafts.typed("layouts"), (layout,)).get("like", ""))

    for kind, draft in drafts.kinds.items():
        entries = () if "layout" in draft.kind.fields else drafts.entries.get(kind, {}).values()
        own = (fields.get("layout", "") for fields in entries)
        for layout in (layout_of(drafts, kind), layout_of(drafts, kind, "back_layout"), *own):
            add(layout, kind)
    for deck in record_at(drafts.typed("prints"), ("decks",)):
        for layout in texts_at(drafts.typed("prints"), ("decks", deck, "layout")):
            for kind in listed_kinds(drafts, ("decks", deck)):
                add(layout, kind)
    return dict(found)
