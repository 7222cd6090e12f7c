# The words of the site's Roll buttons. A game's words.yaml can replace any of them. A name in braces stands for a value.

throw-button: Roll
throw-dice: Roll {dice}
throw-columns: Roll each column
throw-modifier: Modifier
throw-no-row: The table has no row for {score}.
throw-stopped: The results lead to still more tables. Follow their links to go on.
throw-not-here: This roll cannot be made with these dice.
throw-too-many: That is too many dice to show.
throw-rolls-made: Rolls made
throw-left: "Left: {number}"

# Read out after a die.
throw-blank: blank
throw-counted: counts
throw-exploded: explodes
throw-rerolled: rolled again
throw-dropped: dropped
