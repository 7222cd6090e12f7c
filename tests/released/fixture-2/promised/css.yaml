# The documented selectors, each with the mark that snail-derby/themes/garden prints before what it matches.
print:
  decks/racers-a4.pdf: {.layout-racer: zq1z, .box-name: zq2z}
  rulebook.pdf: {.book: zq3z, .cover: zq4z, .opener: zq5z, .title-plate: zq6z, .contents: zq7z, .glossary: zq8z}
site:
  entries/snail/bolt.html: {.layout-racer: zq21z, .box-name: zq22z}
