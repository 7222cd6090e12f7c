# The words that rulepress adds to cards, handouts, charts and the book. A game's words.yaml can replace any of
# them. A name in braces stands for a value.

decimal-mark: "."
percent: "{number}%"
"yes": "yes"
"no": "no"
name: Name
text: Details
tags: Tags
across: "Across: {name}"
score: Score
roll: Roll
result: Result
chance: Chance
at-least: At least
mean: Average
mean-is: "{name}: {number}"
rolls-needed: Rolls to clear it {share} of the time
cleared: Cleared
not-cleared: Not cleared
chance-of: "Chance of: {outcomes}"
cut-off: The chance that exploding dice go on past what is counted is {chance}.
roll-example: "For example, with {inputs}:"
exact-fractions: Exact fractions

card-number: "{number} of {count}"
card-part: part {number} of {count}
split-deck: "{deck}: {value}"
write-your-own: write your own
sheet-number: sheet {number} of {count}
blank-card: Blank card
backs: backs
ruler: 50 mm at 100%
fold-here: Fold here
keep-secret: Keep this folded
filled: "{name}, filled in"
rules-online: Rules online
panel-number: panel {number}

by: "{title} by {authors}."
original: "Original: {address}"
licence: "Licence: {licence}."
icons-by: Icons by {authors}, game-icons.net, CC BY 3.0.
fonts-used: "Set in {fonts}."
made-with: Made with rulepress.

rulebook: Rulebook
booklet: Rulebook as a booklet (flip on the short edge)
contents: Contents
chapter: Chapter {number}
part: Part {number}
reference: Reference
tables: Tables
rolls: Rolls
glossary: Glossary
index: Index
credits: Credits
picture: Picture
see-page: see p.
players: "{count} players"
players-one: "{count} player"

tile: "{name}: row {row} of {rows}, column {column} of {columns}"
tile-steps: Cut at the marks. Lay each part over the one before it, up to the dashed line.
box-glue: Glue
box-count: "{count} cards"
box-count-one: "{count} card"
finish-box: Cut on the solid lines, score and fold on the dashed ones, and glue the marked flap inside
finish-shapes: Cut round each outline
finish-pages: Cut along the grey lines.
finish-back-to-back: Glue the two sides back to back, with their tops together.
finish-half: Fold it in half at the marks, with the cover outside.
finish-thirds: With the inside facing you, fold the narrow last panel in at its marks. Then fold the cover over it.
finish-screen: Lay the panels side by side, in order, and tape each join on the back. If they are on paper, glue them to card first.
