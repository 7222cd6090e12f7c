# The rules quote chances from here. Change a card's copies, and they follow.
opening-nurse:
  name: Nurses in your first hand
  score: "count(draw({{ values.hand }}, starting), nurse)"
