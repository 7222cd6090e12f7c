# Your game's name and look. A line that starts with # is a note, and is never printed.
# This folder holds a small board game about bees. Change it bit by bit until the game is yours.
format: 1
title: My Game
tagline: Fly far, come home heavy.
pitch: Steer your bee from flower to flower, bring nectar home, and be the one who sells the most honey.
players: 2-4
length: Half an hour

# Take the # off these lines to put your name on every PDF and page.
# credits:
#   authors: [Your Name]
#   licence: CC-BY-4.0

theme:
  name: classic     # or comic, or plain
  colour: "#7a4a0c"
  accent: "#f6c945"
  icon: bee         # any name from game-icons.net

# The rules and the mat show one of these with {{ values.hand }}, so it is written only here.
values:
  hand: 3       # cards that you draw
  market: 4     # helpers on offer
  orders: 2     # orders on offer
  harvest: 2    # nectar from a bloom
  most: 8       # nectar that you can hold, and so the length of the mat's track
  goal: 9       # honey that ends the game
