"""A small game with one of each thing in a card game's box."""

from tests.support import write_game

LAYOUTS = """
    map:
      size: 300x200mm
      boxes:
        ground: {fill: "#bfdbfe", at: [0, 0, 300, 200]}
        west: {text: West, at: [20, 20, 60, 20], size: 30}
        east: {text: East, at: [220, 160, 60, 20], size: 30}
    under:
      like: map
      boxes:
        ground: {fill: "#0000e6"}
        west: {text: UnderEast}
        east: {text: UnderWest}
    mat:
      size: 120x80mm
      boxes:
        ground: {fill: "#e60000", at: [0, 0, 120, 80]}
        name: {text: "{{ name }}", at: [10, 10, 100, 20], size: 20}
    blurb:
      boxes:
        ground: {fill: "#00c800", at: [0, 0, 63.5, 88.9]}
        words: {text: "Holds {{ count }}", at: [5, 10, 53, 20], size: 14}
    spine:
      size: 90x12mm
      boxes:
        words: {text: Spine, at: [5, 3, 80, 6], size: 10}
"""
PRINTS = """
    decks:
      boards: {name: Starter, entries: [card], copies: 3, blanks: 1}
    tokens:
      lamps:
        faces:
          - {name: Lit, value: F1, copies: 2, back: {name: Out, value: B1, colour: "#0000e6"}}
          - {name: Coin, value: F2, back: {name: Debt, value: B2}}
          - {name: Same, value: F3}
    boards:
      map: {name: Map, layout: map, back_layout: under}
      mat: {name: Mat, layout: mat, copies: 2}
    boxes:
      box: {name: Box, holds: [boards], back_layout: blurb, spine_layout: spine}
"""


def whole_box(folder, prints=PRINTS):
    files = {
        "kinds.yaml": "card: {name: Card}\n",
        "entries/card.yaml": "a: {name: Copper, copies: 2}\nb: {name: Estate}\n",
        "layouts.yaml": LAYOUTS,
        "prints.yaml": prints,
    }
    return write_game(folder / "trial", files)
