overcome:
  inputs:
    edge: {type: integer, min: -3, max: 3}
  score: 4dF + edge
  table: result
