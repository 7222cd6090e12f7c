move:
  inputs:
    stat: {type: integer, min: -2, max: 3}
  score: 2d6 + stat
  table: result
