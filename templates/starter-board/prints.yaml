# What to print. The rulebook and the site are always made, and the rules count what is listed here.
boards:
  meadow: {name: Meadow board, layout: meadow}    # drawn in layouts.yaml
  mat: {name: Player mats, layout: mat, copies: 4}

decks:
  starting:
    name: Starting cards
    entries: [helper]         # the kinds of entry in this deck
    where: {cost: false}      # only those that have no cost
    copies: 4                 # a whole deck for each player
    back: &helper-back        # the name after & lets the market use the same back, so that they shuffle together
      subtitle: Helper
  market:
    name: Market cards
    entries: [helper]
    where: cost               # only those that have a cost
    sort: [guild, cost]
    back: *helper-back
  orders:
    name: Order cards
    entries: [order]          # their layout is landscape, so the deck is too
    back: {subtitle: Order, icon: honey-jar, colour: "#9c2f22", orientation: landscape}

tokens:
  flowers:
    name: Flowers
    size: 22mm
    shape: circle
    faces:                    # `back` is the token's other side
      - {name: Bloom, icon: daisy, colour: "#c2306b", copies: 9, back: {name: Bud, icon: sprout, colour: "#2f7a3d"}}
  bees:
    name: Bees
    layout: disc
    faces:
      - {icon: bee, colour: "#b3261e"}
      - {icon: bee, colour: "#1f6aa5"}
      - {icon: bee, colour: "#f6c945"}
      - {icon: bee, colour: "#26222b"}
  markers:
    name: Nectar markers
    layout: disc
    size: 14mm                # the layout is scaled to fit
    faces:
      - {icon: water-drop, colour: "#d97a06", copies: 4}

boxes:
  box:                        # a tuck box, as deep as the decks need
    name: Box for the cards
    holds: [starting, market, orders]
    layout: box-front
    back_layout: box-back
    spine_layout: box-spine

book:
  openers: plain
  omit: [contents, index, glossary, reference]    # four pages do not need them
