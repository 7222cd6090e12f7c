omen:
  name: Omen
  dice: d66
  rows:
    crows: {range: 11-26, text: Crows gather.}
    frost: {range: 31-33, text: Frost at noon.}
    bells: {range: 34-65, text: Bells under the lake.}
    comet: {range: 66, text: A comet.}
