# Your dice mechanics. Every chance in the rules is worked out from these, so it is never out of date.
# Try `3d6kh2 + bonus` (roll three dice, keep the highest two) and watch the chart change.
sneak:
  name: Sneak
  text: Make this roll once on each of your turns.
  inputs:
    bonus: {type: integer, min: 0, max: 3, default: 0}
  score: 2d6 + bonus
  table: farmyard
