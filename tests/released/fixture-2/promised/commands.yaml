# What this release added. The first fixture has the rest.
options:
  build: [--audience]
  odds: [--audience]
  deck: [--card-layout, --continues, --encoding]
  book: [-o, --output, --size, --columns, --theme, --title, --font, --encoding, --no-cache]
  export: [--audience, --language, --profile, --ink-limit]
  kit: [--full, --language]
  changes: [--since, --json, --no-pdf, -o, --output, --audience, --no-cache, --paper, --layout, --flip, --size,
    --orientation, --bleed, --back-offset, --ink, --proof, --templates]
  translate: []
  new: [--starter, --github]
  serve: [--edit, --audience]

accepted:
  - build --audience players
  - export --to pod --audience gm
  - kit --tables 1 --players 1 --full
