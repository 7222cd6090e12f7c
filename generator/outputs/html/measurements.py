"""Measurements of the built-in cards and slips that both Python and print/cards.css need, in millimetres.

The style sheet reads them as the CSS variables in `VARIABLES`, so each is written only here.
"""

from generator.model.sizes import SAFE_INSET

# From the inside of a card's frame to its words, at each side.
CARD_PADDING = 1.85
HEAD_PADDING_TOP, HEAD_PADDING_BOTTOM = 1.3, 1.0
KICKER_LINE = 2.7
TEXT_PADDING_TOP = 1.5
# Kept free at the bottom of the frame, for the game's name and the card's number.
FOOT = 3.9
# The icon beside the title of a card that has no room for art.
SMALL_ICON, SMALL_ICON_GAP = 6.0, 1.4
# Line heights, as multiples of the type size.
LEADING, TIGHT_LEADING, TITLE_LEADING = 1.2, 1.08, 1.05
# In ems.
PARAGRAPH_GAP, LIST_INDENT = 0.36, 1.1

# A slip has a margin and a border round three panels: the owner's name, the secret, and a flap as wide as the secret.
SLIP_MARGIN, SLIP_BORDER, SLIP_FLAP = 2.0, 0.4, 69.6

VARIABLES = {
    "--card-inset": f"{SAFE_INSET:g}mm",
    "--card-padding": f"{CARD_PADDING:g}mm",
    "--head-padding-top": f"{HEAD_PADDING_TOP:g}mm",
    "--head-padding-bottom": f"{HEAD_PADDING_BOTTOM:g}mm",
    "--kicker-line": f"{KICKER_LINE:g}mm",
    "--text-padding-top": f"{TEXT_PADDING_TOP:g}mm",
    "--card-foot": f"{FOOT:g}mm",
    "--small-icon": f"{SMALL_ICON:g}mm",
    "--small-icon-gap": f"{SMALL_ICON_GAP:g}mm",
    "--leading": f"{LEADING:g}",
    "--tight-leading": f"{TIGHT_LEADING:g}",
    "--title-leading": f"{TITLE_LEADING:g}",
    "--paragraph-gap": f"{PARAGRAPH_GAP:g}em",
    "--list-indent": f"{LIST_INDENT:g}em",
    "--slip-margin": f"{SLIP_MARGIN:g}mm",
    "--slip-border": f"{SLIP_BORDER:g}mm",
    "--slip-flap": f"{SLIP_FLAP:g}mm",
}
