"""The example game, with one of everything that a kit can hold."""

from tests.support import write_game

SECRETS = {"Agnes": "Cannot swim.", "Bram": "Sold the spare wick.", "Cora": "Signals to smugglers."}
PANELS = ["Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"]

_KIND = """
keeper:
  name: Keeper
  fields:
    secret: {type: prose, secret: true}
"""
_PRINTS = """
decks:
  moves: {name: Keeper moves, entries: [move], blanks: 2}
  spares: {name: Spare cards, blank: move, blanks: 3, size: mini, back: {title: Spare}}
tokens:
  oil: {name: Oil tokens, faces: [{name: Drum, icon: oil-drum, copies: 4}]}
handouts:
  quick-reference: {name: Quick reference, pages: 1, link: the-night}
  tides: {name: Tides, pages: 1}
  gm-notes: {name: GM notes, audience: players}
sheets:
  keeper:
    name: Keeper sheet
    filled: keeper
    notes: false
    panels: [{title: Who you are, rows: [[{label: Name, from: name}, {label: Nerve}, {label: Awake, boxes: 2}]]}]
slips:
  secrets: {name: Secrets, entries: [keeper], outside: name, inside: secret, audience: players}
"""
_KIT = """
kit:
  player: [quick-reference, tides, {print: keeper, deal: true}, {print: secrets, deal: true}, {print: spares, cards: 2}]
  table: [gm-notes, quick-reference, moves, {print: oil, copies: 2}]
  gm: [rulebook]
  bring: [{name: Dice, count: 2, per: player}, {name: Candles, count: 5}, {name: Foghorn, per: kit}]
  zine: pocket
"""


def crewed(folder, kit=_KIT):
    """Adds to a copy of the example game. Each of the zine's panels has one word."""

    def extended(name, more):
        return (folder / name).read_text("utf-8") + more

    keepers = (f"{name.lower()}: {{name: {name}, secret: {secret}}}\n" for name, secret in SECRETS.items())
    files = {
        "game.yaml": extended("game.yaml", "players: 2-3\nlength: One night\npitch: A storm is *coming*.\n"),
        "kinds.yaml": extended("kinds.yaml", _KIND),
        "entries/keeper.yaml": "".join(keepers),
        "prints.yaml": _PRINTS + kit,
        "handouts/tides.md": "# Tides\n\nHigh water is at midnight.\n",
        "handouts/gm-notes.md": "# GM notes\n\nThe boat never comes.\n",
        "handouts/pocket.md": "# Frontispiece\n\n" + "\n\n***\n\n".join(PANELS),
    }
    return write_game(folder, files)
