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
    Whoever draws a Hat card says how it arrives. If it has dice, it is an ordinary NPC, even if it's
    lava. It rolls them for everything: its best trick is only a hint. Every card goes back in when the Scene
    ends.[[ruling.hat-hazards]]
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
    If you play an NPC, or call for dice to defend it, you roll for it. Already rolling for another side? Pass its dice
    left.[[ruling.npc-dice]]
  why: With no GM, somebody has to hold its dice.

winner-names:
  name: Who names an Inconvenience
  text: The winner names it.[[ruling.winner-names]]
  why: Goal and method decide its sort, but somebody must choose the words.

dead-heat:
  name: A tie is a dead heat
  text: On a tie for first, nobody gets their way and nobody is hurt.[[ruling.dead-heat]]
  why: Our copy lacks the author's three ways to settle a tie. They are in the original.

free-for-all:
  name: Free-for-all
  text: >-
    Each rival is a side, and is compared only with the winner. So 8, 6 and 4 successes leave the losers with 2 and 4
    points of Inconvenience.[[ruling.free-for-all]]
  why: Lets three or more sides share one roll.

piling-in:
  name: Piling in
  text: >-
    To be an ally, say how you help before the roll. It costs no Turn. Victims of one attack are allies too. Total
    Failure strikes only if no ally scores: roll one {{ values.wallop }} for all. Each of you takes any Inconvenience in
    full.[[ruling.piling-in]]
  why: Says how to join a side, and what you risk.

just-measuring:
  name: An unopposed roll only measures
  text: When nobody rolls against you, no successes just means no effect, and is no Total Failure.[[ruling.just-measuring]]
  why: Keeps Total Failure for Resolutions.

does-it-hurt:
  name: Leaving a mark
  text: >-
    Whoever tells a Total Failure decides on any Inconvenience, and names it. If everyone is your ally, the
    next player tells it anyway.[[ruling.does-it-hurt]]
  why: Not every disaster hurts, so somebody must decide.

insult-to-injury:
  name: Insult to injury
  text: A Total Failure comes on top of whatever the winner inflicts.[[ruling.insult-to-injury]]
  why: Says whether you can lose and fail totally at once.

double-disaster:
  name: Double disaster
  text: If no side rolls a success, they all suffer Total Failure.[[ruling.double-disaster]]
  why: Otherwise it could be read as a tie.

knack-meets-knack:
  name: Knack meets Knack
  text: >-
    A Knack can defend as well as attack, and inflicts Inconvenience only if that was your goal. When two meet, both
    roll, and if both work it's a tie.[[ruling.knack-meets-knack]]
  why: Two sure things can't both be unopposed.

knack-hurts-once:
  name: A Knack hurts once
  text: A Knack can hurt only once a Scene.[[ruling.knack-hurts-once]]
  why: The author sets no limit, so one Knack could flatten somebody every Turn.

shortcoming-roll:
  name: Rolling for a Shortcoming
  text: Roll a d10 twice, unopposed. Only two 10s succeed.[[ruling.shortcoming-roll]]
  why: The author gives the chance, but no roll.

no-forcing:
  name: Nobody can make you try
  text: >-
    Only you decide to attempt your Shortcoming, but then anyone can demand the roll. Opponents roll and inflict
    nothing: you risk only Total Failure.[[ruling.no-forcing]]
  why: Says who brings a Shortcoming into play, and what it risks.

abuse-replaces:
  name: Misused Swag swaps its dice
  text: "{{ rule.abusing.text }}"
  why: Says whether the Swag's own dice are rolled too.

hurt-npcs:
  name: Hurting an NPC
  text: >-
    Inconvenience blocks an NPC no more than it would you: a tied-up crisis can still bite, or wriggle free. An NPC can
    Ignore only if it was given Drive Points.[[ruling.hurt-npcs]]
  why: Says whether one hit finishes a monster.

round-up:
  name: Ignoring rounds up
  text: "{{ rule.ignoring.text }}"
  why: Says what the points left over cost.

wound-clock:
  name: When a wound falls due
  text: "{{ rule.mortal-wound.text }} {{ rule.unresisted-death.text }}"
  why: Fixes the moment in the round, lets treatment come first, and gives an unresisted Death its points.

one-re-roll-each:
  name: One Re-roll each
  text: "{{ rule.meddling-order.text }} {{ rule.one-re-roll.text }} {{ rule.re-roll-round.text }}"
  why: Puts meddling in order, so that a roll can end.

fudge-sets:
  name: Fudge sets hard
  text: Pay per die. None flips twice, and never the d10.[[ruling.fudge-sets]]
  why: Stops two players flipping one die all night.

fiat-size:
  name: How hard a Fiat hits
  text: >-
    A Fiat picks the winner and names any Inconvenience, of up to a point for each die that the winner
    rolled.[[ruling.fiat-size]]
  why: Puts a number on “whatever I say”.
