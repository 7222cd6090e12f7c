action:
  name: Action Roll
  text: |
    Roll one die, and one more for each broad power that you use. Keep the highest. By a ruling of this edition,
    modifiers apply to that die and cannot take it off the table.
  inputs:
    broad: {type: integer, min: 0, max: "{{ values.powers }}", default: 0, label: Broad powers}
    modifier: {type: integer, min: -3, max: 3, default: 0, label: Modifier}
  score: min(6, max(1, highest((1 + broad)d6) + modifier))
  table: outcomes

focused:
  name: Focused Roll
  text: |
    Roll one die for a focused power, with no help from any other power. By a ruling of this edition, modifiers
    apply here too.
  inputs:
    modifier: {type: integer, min: -3, max: 3, default: 0, label: Modifier}
  score: min(6, max(1, 1d6 + modifier))
  table: focused-outcomes

scene:
  name: Scene Length
  text: |
    Will the heroes clear every obstacle within so many rolls? These odds assume that
    a success removes an obstacle, every drawback adds one and every bonus removes one more, and that the GM never
    picks a penalty or a benefit instead.
  inputs:
    obstacles: {type: integer, min: 1, max: 12, default: 4, label: Obstacles}
    rolls: {type: integer, min: 1, max: 40, default: 8, label: Rolls}
  repeat: action
  start: obstacles
  steps: {no-and: 1, no: 0, no-but: -1, yes-but: 0, yes: -1, yes-and: -2}

focused-scene:
  like: scene
  name: Scene Length with focused powers
  repeat: focused
  explorer: false

# No dice: this roll only fills in the table of obstacles by scene.
opening-obstacles:
  name: Opening Obstacles
  inputs:
    players: {type: integer, min: "{{ values.min-players }}", max: "{{ values.max-players }}", default: 4, label: Players}
    number: {type: integer, min: 1, max: 6, default: 1, label: Scene}
  score: players + number - 1
  explorer: false
