action:
  inputs:
    rating: {type: integer, min: 1, max: 4}
  let:
    pool: (rating)d6
  score: highest(pool)
  first:
    - {when: count(pool == 6) >= 2, outcome: critical}
  table: result
