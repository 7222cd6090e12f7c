# The rules quote chances from here. Change a card's flight or its copies, and they follow.
starting-flight:
  name: Flight of a starting card
  score: draw(1, starting).flight
