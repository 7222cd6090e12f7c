# Your game's name and look. A line that starts with # is a note, and is never printed.
# The rules in this folder are a tiny game about foxes. Change them bit by bit until the game is yours.
format: 1
title: My Game
tagline: Steal supper. Don't wake the farmer.
pitch: >-
  You are a family of foxes, the den is hungry, and the farmhouse light has just gone out.
  Work together, tread softly, and **be gone before anybody looks out of the window.**
players: {min: 2, max: 4}
length: Ten minutes

# Take the # off these lines to put your name on every PDF and page.
# credits:
#   authors: [Your Name]
#   licence: CC-BY-4.0

# Once the site is online, give its address here and the handout gets a QR code.
# url: https://example.org/my-game/

theme:
  name: comic        # or classic
  colour: "#c2410c"  # keep the quotes, or use a name such as teal
  accent: "#fde047"
  icon: fox-head     # any name from game-icons.net
  pattern: rays      # or dots, stripes, checks, waves, zigzag, rings, lattice, plain

# Numbers that you expect to change. The rules show one with {{ values.hand }}, so it is written only here.
values:
  hand: 2
  feast: 8
  alarm: 6
