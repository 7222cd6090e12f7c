# The words of the site's odds. A game's words.yaml can replace any of them. A name in braces stands for a value.

odds-good: Succeeds
odds-usual: "{name}: usual pools"
odds-more-dice: "{pool}: one more {die}"
odds-fewer-dice: "{pool}: one fewer {die}"
odds-not-a-pool: This page cannot read “{pool}” as dice. Write a pool like {example}.
odds-not-offered: This page has no odds for {name} at “{value}”. Choose one of the values above.
odds-not-listed: The address asks for “{value}”, which is not on this page. Change anything to start again.
odds-not-here: This page cannot work out the odds for these inputs.
odds-too-big: That is too many dice for this page to work out exactly.
odds-no-row: These inputs can give a score that the table has no row for, so there are no odds to show.

odds-compare: Compare
odds-best-first: The same inputs in each roll that takes them. After the first, the best come first.
odds-comparisons: Comparisons
odds-roll: Roll
odds-gain: Gain
odds-gain-in-points: Each gain is over “{name}”, in percentage points.
odds-gain-in-score: Each gain is over the average of “{name}”.

odds-ticking: Try these dice
odds-tick: Tick what you roll.
odds-tick-theirs: Tick what they roll.
odds-dice: Dice
odds-other: Other dice
odds-their-other: Their other dice
odds-against: Against
odds-typed: Any pool
odds-versus: "{pool} against {other}"
odds-total: Total
odds-open: Open {name} with these dice
