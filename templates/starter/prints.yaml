# What to print. The rulebook and the site are always made; decks and handouts are listed here.
decks:
  tricks:
    name: Trick cards
    entries: [trick]  # the kinds of entry in this deck
    size: poker       # or bridge, tarot, mini, index, square, or a size such as 63x88mm
    blanks: 1         # cards for players to write on

handouts:
  quick-reference:    # its text is in handouts/quick-reference.md
    name: Quick reference
    pages: 1          # if it grows too long for this, you are told by how much
