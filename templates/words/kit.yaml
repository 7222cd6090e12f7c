# The words of a convention kit. A game's words.yaml can replace any of them. A name in braces stands for a value.

kit-title-paper: kit, on plain paper
kit-title-card: kit, on card
kit-table: Table {number}
kit-event: Event
kit-slot: When
kit-gm: Run by
kit-players: Players
kit-length: Length
kit-tables: Tables
kit-seats: Seats each

kit-sign: Table sign
kit-sign-up: Sign-up sheet
kit-reserves: Waiting list
kit-your-name: Your name
kit-playing: Playing
kit-contact: Badge number or contact
kit-tent: Name tent
kit-played-by: Played by
kit-zine: Pocket zine
kit-notes: Notes
kit-slips: Slips
slip-this-side-up: Cut out and hand over with this side up. Only its owner may look at the back.
slip-fold-first: Fold the whole sheet shut on the dashed line, then cut.
slip-write-behind: Write your secret on the back, and fold the flap over it.

kit-cover: For the copy shop
kit-cover-request: Please print one copy of each of these two files.
kit-cover-request-one: Please print one copy of this file.
kit-paper: Plain paper
kit-card: Card
kit-file: File
kit-sheets: Sheets
kit-pages: PDF pages
kit-stock: Stock
kit-stock-paper: White, 80 to 100 gsm
kit-stock-card: White, uncoated, 250 to 300 gsm
kit-stock-folded: White, uncoated, about 160 gsm
kit-size: Size
kit-sides: Sides
kit-one-sided: One-sided
kit-two-sided: Two-sided
kit-flip: Flip on
kit-flip-long: Long edge
kit-flip-short: Short edge
kit-colour: Colour pages
kit-colour-all: All
kit-colour-none: None
kit-scale: Scale
kit-actual-size: 100% (actual size)
kit-sheets-in-all: Sheets in all
kit-pieces: Pieces to cut out
kit-cuts: Straight cuts
kit-shaped: Shapes to cut round
kit-cover-cuts: The cutting is for whoever runs the game. A cut is one stroke of a knife along a ruler, on one sheet.
kit-cover-counted: The counts include this cover, which is the first sheet of plain paper.
kit-cover-blanks: Blank pages are meant. Please print them, or the wrong pages will share a sheet.
kit-cover-colour: The colour pages are those with pictures or large fields of colour. The rest can be in black and white.
kit-cover-scale: Turn off “fit to page”. The ruler below checks the scale.
kit-cover-order: The sheets are already collated. Keep them in order, with no staples or trimming.

kit-packing-list: Packing list
kit-for-player: For each player
kit-for-table: For each table
kit-for-gm: For whoever runs the slot
kit-bring: Bring
kit-each: Each
kit-in-all: In all
kit-on-card: card
kit-per-player: "{count} a player"
kit-per-table: "{count} a table"
kit-shared: "{count} for every {players}"
kit-back-to-back: "{front}, with {back} on the back"
kit-piles: Sort the sheets
kit-piles-how: After this list, the piles come in this order.
kit-piles-card: Each sheet of card names its pile in the margin.
kit-first: Paper starts with
kit-dealt: Ready-made entries, seat by seat
kit-blank: blank
kit-steps: Cut and fold
kit-step-cards: "Sheets of card: cut from cross to cross, starting with the cuts that run right across a sheet."
kit-step-fold: "Sheets of card: fold each one that has a dashed line, glue it shut, then cut from cross to cross."
kit-step-shapes: "Shaped pieces: cut round each outline with scissors."
kit-step-box: "Boxes: cut on the solid lines, score and fold on the dashed ones, and glue the marked flap inside."
kit-step-tents: "Name tents: cut them out and fold on the dashed line."
kit-step-slips: "Slips: without reading it, fold each sheet shut on the dashed line. Then cut through both layers, and hand the slips round by name."
kit-step-hidden-slips: "Slips: the secrets are on the back, so do not turn the sheet over. Cut them out and hand them round, names up."
kit-step-zine: >-
  Pocket zine: crease every line, with the print outside. Slit the dashed line. Fold the sheet in half along the
  slit, push the ends together to make a cross, and fold it shut with the cover in front.
