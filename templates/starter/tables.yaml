# A table turns a score into an outcome. List the rows from worst to best.
# Leave a score uncovered, and `rulepress check` tells you which.
farmyard:
  name: In the farmyard
  rows:
    clatter: {range: 6 or less, name: Clatter, tone: bad, text: Over goes a bucket. Add 2 noise.}
    snatch: {range: 7-9, name: Snatch, tone: mixed, text: Take 1 supper and add 1 noise.}
    swoop: {range: 10+, name: Swoop, tone: good, text: Take 2 suppers without a sound.}
