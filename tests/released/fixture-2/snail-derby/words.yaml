roll-list: '{first} and {last}'
roll-steps: '{first}, and {last}'
roll-define-dice: Roll {pool} as {name}
roll-define-cards: Draw {pool} as {name}
roll-define: '{name} is {value}'
roll-score-is: The score is {value}
roll-if: If {condition}, the outcome is {outcome}
roll-else-if: Failing that, if {condition}, the outcome is {outcome}
roll-repeat: '{step}. Do this at most {times}, until a counter that starts at {start} reaches 0: {moves}. The score is the number of rolls made'
roll-once: once
roll-times: '{number} times'
roll-adds: '{outcome} adds {number}'
roll-removes: '{outcome} removes {number}'
roll-no-moves: nothing moves it
roll-numbers: 2 two, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten, 12 twelve, 20 twenty, 100 hundred
roll-die: '{sides}-sided die'
roll-dice: '{sides}-sided dice'
roll-fudge-die: Fudge die
roll-fudge-dice: Fudge dice
roll-d66: d66 (two six-sided dice read as tens and units)
roll-varying-die: die with as many sides as {sides}
roll-varying-dice: dice with as many sides as {sides}
roll-single: one {die}
roll-as-many: as many {dice} as {number}
roll-custom: '{number} × {name}'
roll-custom-single: one {name}
roll-custom-rolled: as many of the {name} as {number}
roll-faces: '{number} dice with the faces {faces}'
roll-faces-single: one die with the faces {faces}
roll-faces-rolled: as many dice with the faces {faces} as {number}
roll-blank: blank
roll-draw: '{number} cards from {name}'
roll-draw-single: one card from {name}
roll-draw-rolled: as many cards from {name} as {number}
roll-top: the highest
roll-bottom: the lowest
roll-top-few: the highest {number}
roll-bottom-few: the lowest {number}
roll-kept: '{end} of {pool}'
roll-keep: keep {end}
roll-keeping: keeping {end}
roll-drop: drop {end}
roll-dropping: dropping {end}
roll-reroll-once: reroll any showing {test} once
roll-rerolling-once: rerolling any showing {test} once
roll-reroll: reroll any showing {test} until none does
roll-rerolling: rerolling any showing {test} until none does
roll-explode: roll an extra die whenever one shows its highest face
roll-exploding: rolling an extra die whenever one shows its highest face
roll-compound: add another roll to a die whenever it shows its highest face
roll-compounding: adding another roll to a die whenever it shows its highest face
roll-field: the {label} of each card in {pool}
roll-cancel: '{pool} (less one for each equal value in {other})'
roll-ro-symbol: '{pool} (rerolling any showing {label} once)'
roll-result: the result of {pool}
roll-total: the total of {pool}
roll-symbol: the number of {label} symbols in {pool}
roll-symbol-cards: the number of {label} cards in {pool}
roll-cs: the number of dice showing {test} in {pool}
roll-cs-cards: the number of values that are {test} among {pool}
roll-size: the number of dice in {pool}
roll-size-cards: the number of cards in {pool}
roll-highest: the highest die in {pool}
roll-highest-cards: the highest value among {pool}
roll-lowest: the lowest die in {pool}
roll-lowest-cards: the lowest value among {pool}
roll-nth: the value in place {number}, counting from the highest, in {pool}
roll-matches: the size of the largest group of equal values in {pool}
roll-sets: the number of groups of {number} or more equal values in {pool}
roll-run: the length of the longest run of consecutive values in {pool}
roll-paired: the number of pairs in which the first {relation} the second, when {pool} and {other} are each sorted from the highest and paired off
roll-test-not: anything but {number}
roll-test-below: less than {number}
roll-test-at-most: '{number} or less'
roll-test-above: more than {number}
roll-test-at-least: '{number} or more'
roll-is-equal: equals
roll-is-not: is not
roll-is-below: is less than
roll-is-at-most: is at most
roll-is-above: is more than
roll-is-at-least: is at least
roll-not-zero: '{value} is not 0'
roll-not: it is false that {condition}
roll-and: '{first} and {last}'
roll-or: '{first} or {last}'
roll-truth: 1 if {condition}, otherwise 0
roll-plus: '{first} plus {last}'
roll-minus: '{first} minus {last}'
roll-multiplied: '{first} times {last}'
roll-divided: '{first} divided by {last}, rounded down'
roll-negative: minus {value}
roll-abs: the distance from zero of {value}
roll-min: the smaller of {values}
roll-min-several: the smallest of {values}
roll-max: the larger of {values}
roll-max-several: the largest of {values}
roll-do-roll: roll {pool}
roll-do-cs: count those showing {test}
roll-do-size: count them
roll-do-take: take {end}
roll-do-add: add {end}
roll-do-add-rest: add the rest
roll-do-add-all: add them up
roll-then-plus: '{before}, then add {value}'
roll-then-minus: '{before}, then subtract {value}'
roll-then-multiplied: '{before}, then multiply by {value}'
roll-then-divided: '{before}, then divide by {value}, rounding down'
roll-then-test: '{before}, then score 1 if that {relation} {value}, otherwise 0'
own-die-face: '{die}: {face}'
die-blank: blank
die-folding: Cut along the solid lines, fold along the dashes, and glue the grey tabs inside.
version: Version {version}
version-short: v{version}
gm-short: GM
gm-marked: '{name} (GM)'
gm-copy: 'GM’s copy: not for players'
changes-since: Changes since {old}
changes-none: Nothing has changed.
changes-game: The game
changes-rules: Rules
changes-values: Values
changes-dice: Dice
changes-chances: Chances
changes-prints: Print again
changes-take-out: Cards to take out
changes-put-in: Cards to put in
changes-added: new
changes-removed: removed
changes-renamed: was {name}
changes-changed: changed
changes-nothing: none
changes-picture: Picture
changes-icon: Icon
changes-colour: Colour
changes-copies: Copies
changes-subtitle: Subtitle
changes-aliases: Other names
changes-back: Back
changes-all: every card
changes-withdrawn: A card that is withdrawn
changes-more: '{count} more changes are in the full list.'
changes-shortened: The full list has the details that this page has no room for.
kit-slips: Slips
slip-this-side-up: Cut out and hand over with this side up. Only its owner may look at the back.
slip-write-behind: Write your secret on the back, and fold the flap over it.
kit-cover-request-one: Please print one copy of this file.
kit-sheets-in-all: Sheets in all
kit-pieces: Pieces to cut out
kit-cuts: Straight cuts
kit-shaped: Shapes to cut round
kit-cover-cuts: The cutting is for whoever runs the game. A cut is one stroke of a knife along a ruler, on one sheet.
kit-shared: '{count} for every {players}'
kit-piles-card: Each sheet of card names its pile in the margin.
kit-first: Paper starts with
kit-step-shapes: 'Shaped pieces: cut round each outline with scissors.'
kit-step-box: 'Boxes: cut on the solid lines, score and fold on the dashed ones, and glue the marked flap inside.'
kit-step-hidden-slips: 'Slips: the secrets are on the back, so do not turn the sheet over. Cut them out and hand them round, names up.'
odds-good: Triumphs
odds-usual: '{name}: usual pools'
odds-more-dice: '{pool}: one more {die}'
odds-fewer-dice: '{pool}: one fewer {die}'
odds-not-a-pool: This page cannot read “{pool}” as dice. Write a pool like {example}.
odds-not-offered: This page has no odds for {name} at “{value}”. Choose one of the values above.
odds-not-listed: The address asks for “{value}”, which is not on this page. Change anything to start again.
odds-not-here: This page cannot work out the odds for these inputs.
odds-too-big: That is too many dice for this page to work out exactly.
odds-no-row: These inputs can give a score that the table has no row for, so there are no odds to show.
odds-compare: Compare
odds-best-first: The same inputs in each roll that takes them, best first.
odds-comparisons: Comparisons
odds-roll: Roll
odds-gain: Gain
odds-ticking: Try these dice
odds-tick: Tick what you roll.
odds-dice: Dice
odds-other: Other dice
odds-their-other: Their other dice
odds-against: Against
odds-typed: Any pool
odds-versus: '{pool} against {other}'
odds-total: Total
odds-open: Open {name} with these dice
decimal-mark: .
percent: '{number}%'
mean-is: '{name}: {number}'
split-deck: '{deck}: {value}'
part: Part {number}
players-one: '{count} player'
tile: '{name}: row {row} of {rows}, column {column} of {columns}'
tile-steps: Cut at the marks. Lay each part over the one before it, up to the dashed line.
box-glue: Glue
box-count: '{count} cards'
box-count-one: '{count} card'
finish-box: Cut on the solid lines, score and fold on the dashed ones, and glue the marked flap inside
finish-shapes: Cut round each outline
die-face: d{sides} showing {face}
footnote: Footnote
scene-of: 'A drawing of: {things}'
points-at: '{thing} to {other}'
sidebar-note: Note
sidebar-tip: Tip
sidebar-important: Important
sidebar-warning: Warning
sidebar-caution: Caution
sidebar-example: Example
sidebar-details: Details
sidebar-gm: For the GM
language: Language
more-results: 'Show more: {count} to go'
storing: Saving these rules on this device…
stored: Saved on this device. These rules work with no signal.
stored-partly: 'Saved on this device, but not all of it. Files that still need a signal: {count}'
not-stored: These rules could not be saved on this device, so they need a signal.
keep-stored: Keep them
open-to-store: Open it once to keep it for when there is no signal.
drawn-before: Drawn before it
no-match: No card matches all of these filters. Change one, or clear them.
clear-filters: Clear the filters
downloads-first: Start here
paper-size: Paper size
pdf: PDF, {paper}
own-size: at its own size
how-sheets: Sheets
how-sides: Sides
how-scale: Scale
how-stock: Stock
how-finish: Then
sides-one: One-sided
sides-long: Two-sided, flip on the long edge
sides-short: Two-sided, flip on the short edge
scale-actual: Actual size (100%)
stock-paper: Plain paper, 80 to 100 gsm
stock-card: Card, 250 to 300 gsm
stock-folded: Thick paper, about 160 gsm
finish-cut: Cut from cross to cross
finish-glue: Fold on the dashed line, glue, then cut from cross to cross
finish-flap: Cut out without reading the secrets. If two-sided, keep the names up
finish-booklet: Fold the pile in half, and staple the fold
holds-secrets: This file holds secrets. If you are going to play, let someone else open it.
show-secret-file: Show the download anyway
on-this-device: This site, on this device
stored-over-https: Once you have visited it at an https address, every page works with no signal. The PDFs are not stored.
home-screen: On an iPhone or iPad, or in Safari on a Mac, a stored site is dropped after seven days without a visit, unless it is on the home screen or in the Dock. To keep it, choose Share, then Add to
  Home Screen, and open it from there once while you have a signal.
players-zero: '{count} players'
players-two: '{count} players'
players-few: '{count} players'
players-many: '{count} players'
box-count-zero: '{count} cards'
box-count-two: '{count} cards'
box-count-few: '{count} cards'
box-count-many: '{count} cards'
license: 'Licence: {licence}.'
