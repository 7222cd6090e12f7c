taking-turns:
  name: Who goes next?
  text: There is no fixed order. Whoever has an idea acts, and the GM sees that everyone gets a fair share of the action.

clearing-obstacles:
  name: Clearing obstacles
  text: |
    A success removes the obstacle that the hero tackled. Remove the last, counting any that the same roll added,
    and the scene is over.

applying-modifiers:
  name: Applying modifiers
  text: |
    Add up your modifiers and apply them to the die that you keep, on focused rolls too. A result below 1 reads
    as 1, and a result above 6 reads as 6.

blocked-actions:
  name: Blocked actions
  text: |
    A blocked action gets no roll. Any hero may spend a focused power to cancel the block, which then stays
    cancelled for everyone.

winning-the-showdown:
  name: Winning the showdown
  text: |
    Run the showdown as one more scene, with the usual minimum of obstacles and the supervillain counting as
    several of them. The heroes win when the last one goes.

scene-length-odds:
  name: Counting a scene's rolls
  text: |
    The odds of a scene's length assume that the GM always picks a drawback that adds an obstacle, or a bonus that
    removes one. From *No, and* up to *Yes, and*, the outcomes then move the count by +1, 0, −1, 0, −1 and −2.
