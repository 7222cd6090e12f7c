"""Stands in for a page's random source, so that a test knows what will be thrown."""

# SplitMix32, as the body of a script.
SEEDED_SOURCE = """
let state = 1;
crypto.getRandomValues = (values) => {
  state = (state + 0x9e3779b9) | 0;
  let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  values[0] = mixed ^ (mixed >>> 15);
  return values;
};
"""


def load_sides(tab, *sides):
    """The next dice land on these sides, counted from 1, and all later ones on the last of them."""
    script = """(sides) => void (crypto.getRandomValues = (values) => {
      values[0] = (sides.length > 1 ? sides.shift() : sides[0]) - 1;
      return values;
    })"""
    tab.evaluate(script, list(sides))


def dice_shown(tab):
    """What a screen reader says of each die in the trays on screen."""
    return tab.evaluate(
        "() => [...document.querySelectorAll('.tray [role=img]')].filter((one) => one.checkVisibility())"
        ".map((one) => one.getAttribute('aria-label'))"
    )
