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
open: Open
close: Close
not-loaded: That could not be loaded. Reload the page and try again.
updated: These rules have changed.
reload: Reload

any: Any
group: Group
draw: Draw one at random
show-all: Show all
cards-shown: "Showing {number} of {count}"
drawn: "Drawn: {name} · Left: {count}"

explore: Try your own numbers
exactly: Exactly
less: "Previous: {name}"
more: "Next: {name}"
cleared-within: Cleared within so many rolls
no-odds: "There are no odds for these inputs. {reason}."
needs-script: These are the odds for the usual inputs. Changing them needs JavaScript.
fractions-by-command: "For fractions too long to show here, and for other inputs:"
read-on-table: Read the result on

downloads-book: The book
downloads-decks: Cards and tokens
downloads-handouts: Handouts and sheets
print-advice: Print at 100%, or “actual size”.
card-count: "Cards: {count}"
token-count: "Tokens: {count}"
take-away: With no signal
single-file: The whole site in one file
single-file-text: Save it, or send it to your players. It has everything but the PDFs.
download: Download
icons: Icons
fonts: Fonts
software: Software
