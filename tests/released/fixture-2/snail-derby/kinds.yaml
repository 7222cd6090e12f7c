snail:
  name: Snail
  layout: racer
  back_layout: reverse
  fields:
    speed: integer
    shell: {type: choice, choices: [Banded, Glossy]}
    stable: {type: list, of: text}
    cell: {type: ref, kind: cell}
    crawl: dice
    quip: {type: prose, required: false}
    bribe: {type: prose, secret: true, required: false}

# This kind's fields, and the next three kinds, take names that may become built in.
potion:
  name: Potion
  fields:
    show: text
    formula: text
    signed: boolean
    stats: {type: record, fields: {line: text, table: text, facts: text, section: text, copies: integer}}
    keyword: text
    listed: boolean
    value: integer
    sheet: text
    file: text
    url: text

deck:
  name: Terrace
  fields: {count: integer}

tokens:
  name: Keepsake
  fields: {count: integer}

cell:
  name: Paddock
  fields: {number: integer, row: text, column: text}

weed:
  name: Weed
  fields: {level: integer, family: text}
  source:
    root: data.weeds
    others: ignore
    map: {name: title, text: [desc, later], family: genus.name, image: null}

judge:
  name: Judge
  glossary: true

predator:
  name: Predator
  audience: gm
