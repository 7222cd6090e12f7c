# The site's own words. A game's words.yaml can replace any of them. A name in braces stands for a value.

games: Games
home: Home
rules: Rules
cards: Cards
odds: Odds
a-z: A–Z
downloads: Print
skip: Skip to the content
sections: Sections
language: Language
all-pages: Pages
see-all: See them all
start-reading: Start reading
on-this-page: On this page
neighbours: Before and after
previous: Previous
next: Next
mentioned-in: Mentioned in
also-called: Also called
alias-of: see {name}
letters: Letters
a-chapter: Chapter
a-table: Table
a-roll: Roll

search: Search the rules
no-results: Nothing found. Try another word.
result-count: "Results: {count}"
more-results: "Show more: {count} to go"
open: Open
close: Close
not-loaded: That could not be loaded. Reload the page and try again.
updated: These rules have changed.
reload: Reload
storing: Saving these rules on this device…
stored: Saved on this device. These rules work with no signal.
stored-partly: "Saved on this device, but not all of it. Files that still need a signal: {count}"
not-stored: These rules could not be saved on this device, so they need a signal.
keep-stored: Keep them
open-to-store: Open it once to keep it for when there is no signal.

any: Any
group: Group
draw: Draw one at random
show-all: Show all
cards-shown: "Showing {number} of {count}"
drawn: "Drawn: {name} · Left: {count}"
drawn-before: Drawn before it
drawn-all: Drawn so far
draw-again: Shuffle and draw again
put-back: Put them back
no-match: No card matches all of these filters. Change one, or clear them.
clear-filters: Clear the filters

explore: Try your own numbers
exactly: Exactly
less: "Previous: {name}"
more: "Next: {name}"
cleared-within: Cleared within so many rolls
no-odds: "There are no odds for these inputs. {reason}."
needs-script: These are the odds for the usual inputs. Changing them needs JavaScript.
fractions-by-command: "For fractions too long to show here, and for other inputs:"
read-on-table: Read the result on

downloads-first: Start here
downloads-book: The book
downloads-decks: Cards and tokens
downloads-handouts: Handouts and sheets
print-advice: Print at 100%, or “actual size”, and turn off “fit to page”. Try one sheet before the rest.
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
finish-board: Cut out. If it is in parts, join them as their margins say
finish-glue: Fold on the dashed line, glue, then cut from cross to cross
finish-flap: Cut out without reading the secrets. If two-sided, keep the names up
finish-booklet: Fold the pile in half, and staple the fold
holds-secrets: This file holds secrets. If you are going to play, let someone else open it.
show-secret-file: Show the download anyway
card-count: "Cards: {count}"
token-count: "Tokens: {count}"
board-count: "Copies: {count}"
take-away: With no signal
on-this-device: This site, on this device
stored-over-https: Once you have visited it at an https address, every page works with no signal. The PDFs are not stored.
home-screen: >-
  On an iPhone or iPad, or in Safari on a Mac, a stored site is dropped after seven days without a visit, unless it is
  on the home screen or in the Dock. To keep it, choose Share, then Add to Home Screen, and open it from there once
  while you have a signal.
single-file: The whole site in one file
single-file-text: Save it, or send it to your players. It has everything but the PDFs.
download: Download
icons: Icons
fonts: Fonts
software: Software
