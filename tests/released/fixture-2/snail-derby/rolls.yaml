dash:
  name: Dash
  inputs:
    pool: {type: dice, default: "2d[garden]", choices: ["2d[garden]", "3d[garden]"]}
  score: count(reroll(pool, puddle), leaf)
  table: finish
lineup:
  name: Lineup
  let:
    hand: draw(2, racers)
  score: count(hand, sprinter) + highest(hand.speed) + matches(hand)
photo:
  name: Photo Finish
  inputs:
    pool: {type: dice, default: 3d4, choices: [3d4]}
  score: matches(pool) + sets(pool, 2) + run(pool) + nth(pool, 2) + paired(pool > 1d4) + size(cancel(pool, 1d[1, 2]))
burst:
  name: Burst
  inputs:
    explode: {type: integer, choices: [1, 2], default: 1}
  let:
    formula: 1d[slow] + explode
  score: formula
ambush:
  name: Ambuscade
  audience: gm
  score: 1d3
