format: 1
title: Super Action Now!
tagline: No GM. No plan. No dignity.
pitch: >-
  A Viking, a dinner lady and three raccoons in a coat all want the last parking space. Nobody is in charge,
  everybody is making it up, and every laugh you get buys the right to drop a piano on a friend.
  No experience needed. Bring a sturdy chair.
language: en
players: {min: 2, max: 5}
length: Two to three hours
credits:
  authors: [D. Marshall Burns]
  licence: Free for non-commercial use, on the author's terms
  original: http://angelfire.com/indie/btw/SUPER_ACTION_NOW_3.htm
  notice: >-
    Unofficial, modified version. Free; not to be sold. Copies are for non-commercial use and must carry these
    terms and his authorship. Modified versions must say so, credit him and link to or include the original.
    He reserves all other rights.
theme:
  name: comic
  colour: "#6d28d9"
  accent: "#b8f135"
  icon: chicken
  pattern: dots
  css: theme.css
  fonts: {heading: Lilita One}
values:
  success: 5          # a die showing this or more is a success
  wallop: 5d20        # rolled for the Inconvenience from a Knack or a Total Failure
  stock-dice: 3d8     # for an NPC who was never given any (a ruling)
  crisis-dice: 5d20   # for a scenario's crisis (an addition)
  fanfare: >-
    “Stand well back! I am (your name), the one and only (what you are), and hear this: (your Drive)!”
  start-drive: 20
  start-tilt: 20
  drive-award: 10
  drive-swap: 5       # the fewest Drive Points you can give up to change your Drive
  ignore-cost: 1      # Ignoring costs this many Drive Points...
  ignore-step: 5      # ...for each this many points of Inconvenience
  fatigue: 1          # dice that a Trait loses with each use
  restore-cost: 1
  laugh: 1
  chair: 10
  shove: 10
  power-uses: once    # how often a Power works in one Scene
  min-dice: 1         # the dice of one Trait, Power or property
  max-dice: 5
  min-cost: 1         # the range of a Drive Cost
  max-cost: 10
