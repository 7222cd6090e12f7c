# `text` is the ruling as players read it, wherever it is looked up. `why` is for the list at the back of the book.

bring-a-d10:
  name: Bring a d10
  text: Bring one d10 as well.[[ruling.bring-a-d10]]
  why: The author's list of dice leaves it out, but a Knack needs one.

gotcha-again:
  name: Falling for it twice
  text: >-
    Any character can set off a GOTCHA!, even an NPC, and it works once in every Scene. Nobody resists it, and it doesn't
    end the Turn.[[ruling.gotcha-again]]
  why: Says how often a GOTCHA! works, and on whom.

drive-judges:
  name: Milking it
  text: The table judges whether a Drive has triggered, and the same stunt never pays twice.[[ruling.drive-judges]]
  why: With no GM, somebody has to judge a Drive.

reasonable:
  name: Who says what is reasonable
  text: If you can't agree on what fits or what is reasonable, vote. A tied vote means yes.[[ruling.reasonable]]
  why: Extends the vote in Scene Framing to other quarrels.

spending-is-optional:
  name: Paying is a choice
  text: >-
    You never have to spend Drive Points, and can't spend what you haven't got. Running out does no harm in
    itself.[[ruling.spending-is-optional]]
  why: Says what happens with no Drive Points left.

stock-dice:
  name: Dice for a nobody
  text: >-
    An NPC that was never given dice rolls {{ values.stock-dice }}. NPCs never tire, and their Inconvenience goes on
    scrap paper.[[ruling.stock-dice]]
  why: Saves stopping to rate every passing waiter.

hat-arrives:
  name: When the Hat disagrees
  text: >-
    If a Hat draw seems to contradict the story, it happens *now*, and you say how. Even a new place just turns up
    around you, in the same Scene.[[ruling.hat-arrives]]
  why: Squares a random draw with Inviolable History.

hat-hazards:
  name: What comes out of the Hat
  text: >-
    Whoever draws a Hat card picks its victims. One with dice is an NPC, even if it's lava, and rolls them for
    everything: when somebody tangles with it, or spends a Turn setting it on somebody else. Every card lasts until the
    Scene ends, then goes back in.[[ruling.hat-hazards]]
  why: Our Hat cards need a way to fight, and to leave.

first-turn:
  name: Who starts
  text: >-
    Anybody may start framing a Scene, and that player takes its first Turn.[[ruling.first-turn]]
  why: Says who opens a Scene.

resolution-steps:
  name: The steps of Resolution
  text: "{{ rule.steps.text }}"
  why: Our copy lacks the author's numbered steps. We pieced these together from his examples and tips.

which-traits:
  name: Stacking Traits
  text: "{{ rule.with-its-raw-trait.text }} {{ rule.other-traits.text }}"
  why: Says which Traits go into one roll.

npc-dice:
  name: Who rolls for an NPC
  text: >-
    An NPC's dice are rolled by whoever is playing it, or called for dice on its behalf. Nobody rolls both sides, so
    pass them left if need be.[[ruling.npc-dice]]
  why: With no GM, somebody has to hold its dice.

winner-names:
  name: Who names an Inconvenience
  text: The winner names it.[[ruling.winner-names]]
  why: Goal and method decide its sort, but somebody must choose the words.

dead-heat:
  name: A tie is a dead heat
  text: On a tie, nobody gets their way and nobody is hurt.[[ruling.dead-heat]]
  why: Our copy lacks the author's three ways to settle a tie. They are in the original.

piling-in:
  name: Piling in
  text: >-
    To be an ally, say how you help before the roll. It doesn't use up your Turn, but if your side loses, each of you
    takes the whole Inconvenience. Victims of the same attack are allies too.[[ruling.piling-in]]
  why: Says how to join a side, and what you risk.

just-measuring:
  name: An unopposed roll only measures
  text: When nobody rolls against you, no successes just means no effect, and is no Total Failure.[[ruling.just-measuring]]
  why: Keeps Total Failure for Resolutions.

does-it-hurt:
  name: Leaving a mark
  text: >-
    Whoever tells a Total Failure decides whether it leaves an Inconvenience, and names it. If everyone is your ally, the
    next player tells it anyway.[[ruling.does-it-hurt]]
  why: Not every disaster hurts, so somebody must decide.

insult-to-injury:
  name: Insult to injury
  text: A Total Failure comes on top of whatever the winner inflicts.[[ruling.insult-to-injury]]
  why: Says whether you can lose and fail totally at once.

double-disaster:
  name: Double disaster
  text: If neither side rolls a success, both suffer Total Failure.[[ruling.double-disaster]]
  why: Otherwise it could be read as a tie.

knack-meets-knack:
  name: Knack meets Knack
  text: >-
    A Knack can defend as well as attack, and inflicts Inconvenience only if that was your goal. When two meet, both
    roll, and if both work it's a tie.[[ruling.knack-meets-knack]]
  why: Two sure things can't both be unopposed.

shortcoming-roll:
  name: Rolling for a Shortcoming
  text: Roll a d10 twice, and only two 10s succeed.[[ruling.shortcoming-roll]]
  why: The author gives the chance, but no roll.

no-forcing:
  name: Nobody can make you try
  text: >-
    Only you decide to attempt your Shortcoming, but once you do, anyone can demand the roll.[[ruling.no-forcing]]
  why: Says who brings a Shortcoming into play.

round-up:
  name: Ignoring rounds up
  text: "{{ rule.ignoring.text }}"
  why: Says what the points left over cost.

wound-clock:
  name: When a wound falls due
  text: "{{ rule.mortal-wound.text }} {{ rule.unresisted-death.text }}"
  why: Fixes the moment in the round, and gives an unresisted Death its points.

one-re-roll-each:
  name: One Re-roll each
  text: "{{ rule.meddling-order.text }} {{ rule.one-re-roll.text }} {{ rule.re-roll-round.text }}"
  why: Puts meddling in order, so that a roll can end.

fudge-sets:
  name: Fudge sets hard
  text: Fudge as many dice as you can pay for, but never the same one twice, and never the d10.[[ruling.fudge-sets]]
  why: Stops two players flipping one die all night.

fiat-size:
  name: How hard a Fiat hits
  text: >-
    A Fiat picks the winner and names any Inconvenience, of up to a point for each die that the winner
    rolled.[[ruling.fiat-size]]
  why: Puts a number on “whatever I say”.
