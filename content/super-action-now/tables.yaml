solo:
  name: One side of a Resolution
  rows:
    total-failure: {range: 0, name: Total Failure, tone: bad, text: It goes horribly wrong.}
    success: {range: 1 or more, name: Success, tone: good, text: Compare your successes with theirs.}

all-or-nothing:
  name: Knacks and Shortcomings
  rows:
    total-failure: {range: 0, name: Total Failure, tone: bad, text: It goes horribly wrong.}
    success: {range: 1, name: Success, tone: good, text: It works.}

contest:
  name: Your successes minus theirs
  rows:
    total-failure:
      name: Total Failure
      tone: bad
      text: You rolled no successes at all, whatever they rolled. It goes horribly wrong.
    lose: {range: -1 or less, name: Lose, tone: bad, text: They inflict the difference on you.}
    tie: {range: 0, name: Tie, tone: mixed, text: "{{ ruling.dead-heat.text }}"}
    win: {range: 1 or more, name: Win, tone: good, text: You inflict the difference on them.}
