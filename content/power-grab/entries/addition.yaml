ready-made-powers:
  name: Ready-made powers
  text: |
    By the book, you write your own powers on blank cards. For a faster start, each player may pick or draw some or
    all of their {{ values.cards }} cards from the printed powers. Put the rest away. The uses on a printed card are
    suggestions: you still choose broad or focused when you grab it.

ready-made-scenes:
  name: Ready-made scenes
  text: |
    Each scene card gives the GM a place, a threat, stakes, obstacle ideas and a drawback to spring. Use as many of
    the ideas as you need, and add your own to reach the minimum. One marked ×2 counts as two obstacles.

tokens-and-sheets:
  name: Tokens and sheets
  text: |
    Put out a token for each obstacle, and lay +1 and −1 tokens on the obstacle or hero that they affect. The hero
    and showdown sheets keep track of everything else.

idea-tables:
  name: Idea tables
  text: |
    Stuck for a hero's secret or a villain's motive? Roll on [[table.hero-details]] or [[table.villain-schemes]].
    They supply ideas and change no rule.
