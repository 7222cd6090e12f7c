# Change a colour here, and every helper of that guild follows.
- {name: Brood, colour: "#7a4a0c", icon: bee, text: The cards that you start with.}
- {name: Scouts, colour: "#1f6aa5", icon: fairy-wings, text: They fly far.}
- {name: Gardeners, colour: "#2f7a3d", icon: sprout, text: They keep the meadow in bloom.}
- {name: Keepers, colour: "#8a3a86", icon: honeycomb, text: They look after the hive.}
