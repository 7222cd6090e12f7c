attack:
  inputs:
    target: {type: integer, min: 5, max: 26, default: 15}
  let:
    die: 2d20kh1
  score: die + 5 - target
  first:
    - {when: die == 20, outcome: critical}
    - {when: die == 1, outcome: miss}
  table: result
