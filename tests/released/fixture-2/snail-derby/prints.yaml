decks:
  racers: {name: Racing snails, entries: [snail], sort: [-speed], audience: players}
  stables: {name: Stable, entries: [snail], where: {speed: 1-4}, split: stable}
  errata: {name: Corrected snails, entries: [snail.doris], reprint: true}
  boards: {name: Notice boards, entries: [potion], continues: back, back: {title: Apothecary, color: navy}}
  market: {name: Weed market, entries: [weed], layout: spell, back: {title: Hedgerow, layout: shared}}
  threats: {name: Lurking threats, entries: [predator], audience: gm}

tokens:
  oil:
    name: Lettuce counters
    size: 30mm
    shape: circle
    layout: disc
    faces: [{name: Cos, copies: 2}]
  back:
    name: Turf counters
    shape: hexagon
    faces: [{name: Turf, image: art/lawn.png}]
  rosettes:
    name: Rigged rosettes
    audience: gm
    size: 30mm
    shape: circle
    faces: [{name: Fixed, layout: disc}]

boxes:
  carton: {name: Racing carton, text: Score the folds., holds: [racers], thickness: 0.4mm, layout: lid}
  coffer: {name: Menacing coffer, holds: [threats], audience: gm}

dice:
  garden: {name: Garden stickers, text: Peel carefully., copies: 2}
  loaded: {name: Loaded cube, die: slow, form: fold-up, size: 20mm, audience: gm}

handouts:
  reference: {name: Starting orders, start: true}
  stewards: {name: Stewards only, audience: gm}

sheets:
  play:
    name: Race card
    filled: snail
    notes: false
    panels:
      - title: Progress
        rows:
          - [{label: Runner, from: name}, {label: Lodging, from: [cell, cell.row]}, {label: Wager, only: blank}]
          - [{label: Furlongs, track: {first: 70, last: 80, step: 2, start: 72}}, {label: clock, track: 5, from: speed}]
      - {title: Pedigree, only: filled, rows: [[{label: dots, from: shell}]]}
  ledger:
    name: Crooked ledger
    audience: gm
    panels: [{title: Backhanders, rows: [[Amount]]}]

slips:
  bribes: {name: Quiet bribes, entries: [snail], outside: name, inside: bribe, audience: players}

kit:
  player:
    - {print: reference, every: 2, only: lean}
    - {print: play, deal: true, only: full}
  table:
    - {print: racers, entries: [bolt], only: lean}
    - {print: racers, only: full}
  gm: [{print: stewards, per: table}]
  bring: [{name: Watering can, only: full}]
  extras: {sign: never, sign-up: full, tents: full, zine: never}

book:
  size: a5
  columns: 2
  cover: art/cover.png
  cover_title: false
  blurb: Three laps, **eventually**.
  omit: [heat-maps, rolls, index]
