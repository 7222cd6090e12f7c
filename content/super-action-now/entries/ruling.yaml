resolution-steps:
  name: The steps of Resolution
  text: >-
    Our copy lacks the author's numbered steps. We pieced them together from his examples and tips, from what you
    declare to what the winner inflicts.

dead-heat:
  name: A tie is a dead heat
  text: >-
    Our copy lacks the author's three ways to settle a tie. In ours, nobody gets their way or takes Inconvenience, and
    the next player says how the two efforts cancel out.

bring-a-d10:
  name: Bring a d10
  text: The author's list of dice leaves out the d10, but a Knack needs one, so we have put it in.

shortcoming-roll:
  name: Rolling for a Shortcoming
  text: >-
    The author gives the chance but no roll. Roll a d10 twice, as for a Knack, and succeed only on two 10s.

first-turn:
  name: Who starts, and who rolls
  text: Anybody may start a Scene. Whoever calls for Resolution on an NPC's behalf rolls that NPC's dice.

round-up:
  name: Ignoring rounds up
  text: >-
    Any points left over cost as much as a full {{ values.ignore-step }}. Ow.

double-disaster:
  name: Double disaster
  text: When neither side rolls a success, it is no tie. Both suffer Total Failure.

insult-to-injury:
  name: Insult to injury
  text: >-
    When just one side rolls no successes, the other side wins and inflicts the difference as usual. The Total Failure
    comes on top, as an Inconvenience of its own.
