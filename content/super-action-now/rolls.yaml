successes:
  name: Count successes
  text: Roll a handful. Every die showing {{ values.success }} or more is a success.
  inputs:
    pool:
      type: dice
      label: Your dice
      default: 3d6
      choices: [1d6, 2d6, 3d6, 4d6, 5d6, 1d8, 2d8, 3d8, 4d8, 5d8, 1d12, 2d12, 3d12, 4d12, 5d12,
                1d20, 2d20, 3d20, 4d20, 5d20, 3d6+3d8, 3d6+2d12, 3d6+2d12+2d20]
  score: "count(pool >= {{ values.success }})"
  table: solo

one-trait:
  name: One Trait on its own
  explorer: false
  inputs:
    magnitude: {type: integer, label: Dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", default: 3}
    sides: {type: integer, label: Die size, choices: [6, 8, 12, 20], default: 6}
  score: "count((magnitude)d(sides) >= {{ values.success }})"
  table: solo

knack:
  name: Use your Knack
  text: "{{ rule.knack-dice.text }}"
  score: highest(2d10) >= 2
  table: all-or-nothing

shortcoming:
  name: Defy your Shortcoming
  text: "{{ ruling.shortcoming-roll.text }}"
  score: lowest(2d10) == 10
  table: all-or-nothing

wallop:
  name: The big wallop
  text: How much Inconvenience comes from a Knack or a Total Failure, if it inflicts any. Nobody rolls against it.
  score: "count({{ values.wallop }} >= {{ values.success }})"

gotcha:
  name: GOTCHA! dice
  text: Nobody rolls against a GOTCHA! Each success is a point of Inconvenience for the victim.
  explorer: false
  inputs:
    pool: {type: dice, label: Its dice, default: 4d12}
  score: "count(pool >= {{ values.success }})"

clash:
  name: Pool against pool
  text: A Resolution in which nobody spends ¡TILT! It could happen.
  inputs:
    mine:
      type: dice
      label: Your dice
      default: 3d6
      choices: [1d6, 3d6, 5d6, 4d8, 3d12, 5d20, 1d6+1d12, 2d6+2d12, 3d6+2d12, 3d6+3d12]
    theirs:
      type: dice
      label: Their dice
      default: 3d6
      choices: [1d6, 3d6, 5d6, 4d8, 3d6+2d12, 5d20]
  let:
    your_successes: "count(mine >= {{ values.success }})"
    their_successes: "count(theirs >= {{ values.success }})"
  score: your_successes - their_successes
  first:
    - {when: your_successes == 0, outcome: total-failure}
  table: contest
  compare:
    name: What your ¡TILT! buys
    text: The same dice, with one ¡TILT! move from you and none from them.
    label: Spend nothing

clash-reroll-mine:
  like: clash
  name: Re-roll your failures
  text: A Resolution in which you Re-roll all your failed dice, once.
  cost: "Costs {{ move.re-roll.cost }} ¡TILT!"
  let:
    your_successes: "count(reroll(mine < {{ values.success }}) >= {{ values.success }})"

clash-reroll-theirs:
  like: clash
  name: Re-roll their successes
  text: A Resolution in which you make them Re-roll all their successes, once.
  cost: "Costs {{ move.re-roll.cost }} ¡TILT!"
  let:
    their_successes: "count(reroll(theirs >= {{ values.success }}) >= {{ values.success }})"

clash-fudge-mine:
  like: clash
  name: Fudge one of yours
  text: A Resolution in which you Fudge one of your failed dice, unless you are in Total Failure.
  cost: "Costs {{ move.fudge.cost }} ¡TILT!"
  score: min(your_successes + (your_successes > 0), size(mine)) - their_successes

clash-fudge-theirs:
  like: clash
  name: Fudge one of theirs
  text: A Resolution in which you Fudge away one of their successes, unless it is their last.
  cost: "Costs {{ move.fudge.cost }} ¡TILT!"
  score: your_successes - their_successes + (their_successes > 1)

crisis:
  like: clash
  name: Against the crisis
  text: A Resolution against a scenario's crisis.
  explorer: false
  inputs:
    theirs: {type: dice, label: Its dice, default: "{{ values.crisis-dice }}"}

inflicted:
  name: Inconvenience inflicted
  text: What you inflict in one Resolution. A tie or a loss counts as none, and Total Failure's own wallop is left out.
  inputs:
    mine: {type: dice, label: Your dice, default: 3d6, choices: [1d6, 3d6, 5d6, 4d8, 3d6+2d12, 5d20]}
    theirs: {type: dice, label: Their dice, default: 3d6, choices: [1d6, 3d6, 5d6, 4d8, 3d6+2d12, 5d20]}
  score: "max(count(mine >= {{ values.success }}) - count(theirs >= {{ values.success }}), 0)"
