ready-made-powers:
  name: Ready-made powers
  text: |
    For a faster start, deal out ready-made power cards in place of some or all of the blanks, and swap any that do not
    suit the tone. The uses printed on them are only suggestions.

ready-made-scenes:
  name: Ready-made scenes
  text: |
    To use a scene card, read out its place, threat and stakes. Take its obstacles from the top until you have enough,
    or just over. A big threat, marked ×2 or ×3, is that many obstacles.

twists:
  name: Suddenly! and Lucky break!
  text: |
    For a drawback, borrow a scene card's *Suddenly!* or one of its spare obstacles. For a bonus, borrow its
    *Lucky break!*

suggested-blocks:
  name: Suggested blocks
  text: |
    Pick up the leftover cards. Use their printed blocks, or **secretly jot down your own**: for a surprise, or where
    one is missing or repeats another. Aim at least one at a favourite move of the heroes.

tokens-and-sheets:
  name: Tokens and sheets
  text: |
    Write each obstacle or big threat on an index card, and note its count and modifiers there, or lay the tokens on it.
    Players write on their hero sheets, so the printed cards stay clean for next time.

idea-tables:
  name: Idea tables
  text: "[[table.hero-details]] and [[table.villain-schemes]] supply ideas, and change no rule."

timetable:
  name: Timetable
  text: The times are estimates for a convention slot, counted from when you sit down.

running-late:
  name: Running late
  text: |
    To start the showdown without another scene, as after a skipped grab, let each hero take face-up cards until they
    hold {{ values.powers }}. If time runs out in the showdown, the villain escapes: to be continued!
