action:
  inputs:
    stat: {type: integer, min: 0, max: 5}
  let:
    effort: min(1d6 + stat, 10)
    challenge: 2d10
  score: count(challenge < effort)
  table: result
