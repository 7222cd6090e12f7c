ready-made-powers:
  name: Ready-made powers
  text: |
    For a faster start, take ready-made power cards in place of some or all of your {{ values.cards }} blanks. The uses
    printed on them are only suggestions.

ready-made-scenes:
  name: Ready-made scenes
  text: |
    A scene card gives you a scene to read out. Take its obstacle ideas from the top until you have enough, or just
    over. One marked ×2 counts as two.

twists:
  name: Suddenly! and Lucky break!
  text: |
    A scene card's *Suddenly!* and its spare obstacles are ready-made drawbacks, and its *Lucky break!* is a ready-made
    bonus.

suggested-blocks:
  name: Suggested blocks
  text: |
    Hold the leftover cards where only you can read them. Use the block printed on each, or jot down a surprise of your
    own. No two should be the same.

tokens-and-sheets:
  name: Tokens and sheets
  text: |
    Write each obstacle on an index card, with a box to cross off for each time it counts and room for a +1 or −1.
    Powers, benefits and penalties go on the hero sheets, so the printed cards stay clean for next time. If you have
    printed the tokens, lay those out in place of the boxes and the modifiers.

idea-tables:
  name: Idea tables
  text: "[[table.hero-details]] and [[table.villain-schemes]] supply ideas, and change no rule."

timetable:
  name: Timetable
  text: The times are estimates for a convention slot, counted from when you sit down.

running-late:
  name: Running late
  text: |
    With no time for another scene, let anyone who is short take face-up cards until they hold {{ values.powers }}. If
    time runs out in the showdown, the villain escapes: to be continued!
