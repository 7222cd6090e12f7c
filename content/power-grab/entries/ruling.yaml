taking-turns:
  name: Who goes next?
  text: Play each scene in rounds of one action each, in any order. The GM takes no turn and never rolls.

clearing-obstacles:
  name: Clearing obstacles
  text: Any Yes removes the obstacle tackled. A big threat goes one obstacle at a time.

getting-back-up:
  name: Getting back up
  text: After a No, anyone may try that obstacle again. Failing never costs you a power or puts you out of the story.

ending-a-scene:
  name: Ending a scene
  text: The scene ends when no obstacle is left, counting any that the last roll added.

nobody-misses-out:
  name: Nobody misses out
  text: |
    If the obstacles run out while someone still wants their first turn or their grab, the GM adds one more, and that
    player goes next.

scene-length-odds:
  name: A scene that drags
  text: If a scene overruns and everyone has had their grab, the GM may announce that the next Yes ends it.
  see: "[[know-the-odds.how-long-is-a-scene]]"

nothing-to-remove:
  name: Nothing left to remove
  text: |
    A bonus can remove any obstacle but the one just tackled, even another in the same big threat. With no other to
    remove, give a +1 or a benefit.

applying-modifiers:
  name: Applying modifiers
  text: |
    Add up your modifiers and apply them to the die that you keep, even on a focused roll. Below 1 counts as 1, and
    above 6 as 6.

lasting-modifiers:
  name: How long modifiers last
  text: |
    An obstacle keeps its modifiers, and shares them with the rest of a big threat. A benefit or penalty waits for the
    next roll, even in a later scene.

whose-powers:
  name: Does my power help?
  text: |
    The GM judges whether a power fits, and should be generous. Only your own powers count: to help a friend, take an
    action yourself.

winning-the-showdown:
  name: Winning the showdown
  text: |
    Play the showdown as one more scene, with no grabbing. The villain counts as one obstacle for each player, and
    minions and perils add one for each scene already played. Clear them all, in any order, and the heroes win.

blocked-actions:
  name: Blocked actions
  text: |
    Until it is cancelled, a block stops that kind of action by any hero against any obstacle, **even with a focused
    power**. If it stops you, do not roll. You still have your turn.

spending-a-power:
  name: Spending a power
  text: |
    Any hero may spend any focused power on a declared block, at any time. It takes no roll and no turn, and frees
    everyone from that block.
