# Each rule is written once, here, and shown with a look-up: in the book, the glossary, the handouts and on cards.
# This edition's own rules are in ruling.yaml and addition.yaml. A link to one of those prints as its mark.

no-gm:
  name: Nobody is in charge
  text: >-
    You are all in a cartoon, making it up as you go. There is no GM: everybody has the same power over the universe,
    which is far too much.

bring-it:
  name: Make trouble
  text: >-
    Make trouble for your friends, top their ideas and show no mercy. When they do the same to you, say yes, or at
    worst “yes, but”. Only the laughs count.

time-out:
  name: Time-out
  text: Be a good sport, and the moment it stops being fun, say **“time-out”** and tell the table why.

planet:
  name: The setting
  text: Super Action Planet! has every place, period and genre, as close together as you need them.

dice:
  name: The dice
  text: >-
    You need heaps of d6s, d8s, d12s and d20s. (3d8 means three eight-sided dice.) {{ ruling.bring-a-d10.text }}

# Characters

no-budget:
  name: No budget
  text: There is no budget. Take whatever suits the thing you are, until the table objects.

identity:
  name: What you are
  text: >-
    Your **Identity** is what you are, plus a name. It settles which Endowments are reasonable later.

knack:
  name: Choosing a Knack
  text: Your **Knack** is one task, so narrow that it is silly, at which you are next to perfect.

shortcoming:
  name: Choosing a Shortcoming
  text: Your **Shortcoming** is something that you are dreadful at, and can be as broad as you dare.

power:
  name: Making a Power
  text: >-
    A **Power** is something outrageous that you can do. Give it from {{ values.min-dice }}d6 to
    {{ values.max-dice }}d20, and a Drive Cost of {{ values.min-cost }} to {{ values.max-cost }} Drive Points a use. The
    stronger and handier it is, the more it costs.

swag:
  name: Making Swag
  text: >-
    **Swag** is your gear and money. Each of its properties is a description worth {{ values.min-dice }}d6 to
    {{ values.max-dice }}d20, which join any roll that it helps with. Swag gets properties when you make it, in Scene
    Framing or by Endowment.

swag-cost:
  name: Tiring Swag
  text: >-
    Swag that wears you out or eats ammunition has a Drive Cost. If you leave that off, the others can spend ¡TILT! to
    put it on.

raw-traits:
  name: The five raw Traits
  text: >-
    Everybody has {{ values.min-dice }} to {{ values.max-dice }} d6s in each of the five **raw Traits**, and whatever you
    try, one of them fits.

specific-traits:
  name: Making a specific Trait
  text: >-
    A **specific Trait** sits under a raw one, and has {{ values.min-dice }} to {{ values.max-dice }} d8s, d12s or d20s:
    the narrower it is, the bigger the die. It may have more dice than its raw Trait.

not-rank:
  name: Dice are not rank
  text: Dice say how well a Trait solves problems, not who is best at it.

gotcha:
  name: Making a GOTCHA!
  text: >-
    Your **GOTCHA!** is a secret that the others set off by accident, and regret. It may be a trap for them, or a hidden
    gift for you.

gotcha-secret:
  name: The only secret
  text: >-
    You get one, and may write a new one each time the group meets. It is the only secret allowed, so keep it on its own
    scrap of paper. Make it surprising, but likely to go off.

gotcha-shout:
  name: Springing a GOTCHA!
  text: When somebody sets your secret off, shout **“GOTCHA!”** and show it, or it doesn't count. Then it stays public.

gotcha-trap:
  name: A trap's dice
  text: Roll its dice. They take the successes as that Inconvenience.[[addition.gotcha-dice]]

gotcha-gift:
  name: A gift's dice
  text: For this Scene, add its dice to any roll of yours that it helps.[[addition.gotcha-dice]]

drive:
  name: Writing a Drive
  text: Your **Drive** is one sentence saying what makes you tick.

drive-sorts:
  name: Three sorts of Drive
  text: >-
    A **short-term** Drive triggers when you reach its goal, and a **long-term** one at every step along the way. An
    **infinite** one is a cause with no end, and triggers either way.

drive-pays:
  name: What a Drive pays
  text: Whenever your Drive triggers, take **{{ values.drive-award }} Drive Points**, or whatever your table agreed.

drive-swap:
  name: Swapping a Drive
  text: >-
    You may swap your Drive whenever it triggers. At any other time, a swap costs all your Drive Points, and you must
    have at least {{ values.drive-swap }}.

npc:
  name: Everybody else
  text: An **NPC** is anyone in the story who isn't a player's own character.

npc-making:
  name: Making an NPC
  text: >-
    Most NPCs need only a Trait or two, though big names may have a Drive and Powers. Monsters are NPCs. So is any
    object, Swag included, that an Endowment or Twist gives wishes or a mind.

new-dice:
  name: Dice for new things
  text: >-
    Anything new may have from {{ values.min-dice }}d6 to {{ values.max-dice }}d20. A new Power needs a Drive Cost too.

# Setting up

starting-points:
  name: Starting points
  text: Everybody starts with **{{ values.start-drive }} Drive Points** and **{{ values.start-tilt }} ¡TILT!**

choosing-points:
  name: Choosing the points
  text: >-
    Those are the author's numbers, and you may agree on others. Agree on what a Drive pays, too:
    {{ values.drive-award }} points, a d20 roll, the player's pick of those, or more for deeds that are harder or more
    to the point.

scenario:
  name: Building a scenario
  text: >-
    Agree on what links you, and whether there are teams. Hand out grudges, and goals that can't all come true. Start
    with something tiny, and let a crisis or a grand shared goal crash in later. Settle how it ends, so that you have
    something to hurtle towards.

half-time:
  name: Half-time
  text: >-
    Agree how long you have, and who keeps time. At half-time, read out the **crisis** between two Turns. The same Scene
    carries on with the next player, and nothing refreshes.[[addition.the-clock]]

ending:
  name: The ending
  text: >-
    With a quarter of an hour left, read out the **ending** and frame the last Scene. No victory is final until
    everybody has had a Turn in it. Then go for the ending, and expect a call for dice. When it comes true, stop. Gloat
    all you like, but nobody wins the game.[[addition.the-clock]]

hat:
  name: Filling the Hat
  text: >-
    The **Hat** is optional, and excellent. Anyone, even a passer-by, may drop in a scribbled person, place, thing or
    disaster, before or during play.

# Scenes and Turns

framing:
  name: Framing a Scene
  text: >-
    Go round the table, each adding **one** fact, event, character, object or “yes, but”, or drawing from the Hat. It
    needn't be plausible, but it can't contradict anything. Give new things dice, such as *Angry Swan 3d12*.

framing-ends:
  name: When Framing stops
  text: >-
    The Hat may have a go of its own, last. Go round again if most of you want to, but keep it short. When you stop,
    everything said is fixed.

scene-ends:
  name: Ending a Scene
  text: >-
    When the squabble is settled or nothing funny is going on, shout “Cut!” and frame a new Scene. Any jump in time or
    place starts one too.

turn:
  name: Taking a Turn
  text: >-
    Play goes clockwise. On your Turn, say what **one** character does: your own, or an NPC who isn't in conflict with
    yours. Your Turn ends once a roll is settled, or when you say so.

lost-track:
  name: Losing track
  text: If you lose track of whose Turn it is, it's going well. Carry on from anybody.

fact:
  name: When it becomes fact
  text: >-
    What you say becomes fact when the next Turn begins. Until then you can take it back, and the others can pay to
    Change it.

history:
  name: History stands
  text: By the Rule of Inviolable History, nothing established can be undone, except with the Eraser.

elsewhere:
  name: When you're not there
  text: >-
    If your character is somewhere else, play an NPC who is in the Scene. If the characters have split up, pass the
    Scenes round the table.

# Dice

calling:
  name: Calling for dice
  text: >-
    **What you say just happens,** with no roll. But if it crosses another character's interests, any other player may
    call for dice: a Resolution.

steps:
  name: The steps
  text: |
    Here is how it goes:[[ruling.resolution-steps]]

    1. **Each side says what it wants, and how.** That decides what sort of harm is at stake.
    2. **They all roll** every Trait, Power and piece of Swag that fits, and pay any Drive Costs. {{ rule.with-its-raw-trait.text }}
    3. **Count successes:** dice showing **{{ values.success }} or more**. Allies add theirs together.
    4. **Meddle,** if you like. {{ rule.meddling-order.text }}
    5. **Compare.** The side with most successes gets its way. Each loser takes an Inconvenience: a point for each success that they lost by. {{ ruling.winner-names.text }} {{ ruling.dead-heat.text }}

with-its-raw-trait:
  name: A Trait and its raw Trait
  text: A specific Trait brings its raw Trait along.[[ruling.which-traits]]

other-traits:
  name: Further Traits
  text: Add further Traits only if your method really uses them, and refresh any before you roll.[[ruling.which-traits]]

meddling-order:
  name: The order of meddling
  text: Re-rolls come first, then Fudges, then Fiat.[[ruling.one-re-roll-each]]

one-re-roll:
  name: How many Re-rolls
  text: Each player may buy one Re-roll per roll, of one side's dice.[[ruling.one-re-roll-each]]

re-roll-round:
  name: Who Re-rolls first
  text: >-
    Go round once for Re-rolls and once for Fiat, from whoever has the Turn. Any roll is fair game. Re-rolls can cause
    or cure Total Failure.[[ruling.one-re-roll-each]]

ladle:
  name: The ladle example
  text: >-
    Doreen wants Bjorn to sit down, so she swings her ladle. Brawn {{ character.doreen.brawn }} and the ladle's
    {{ swag.ladle-of-judgement.dice }} roll :d6-5: :d6-2: :d6-4: :d6-1: :d8-7: :d8-6: :d8-1: for three successes. He
    glares back, and his Personality {{ character.bjorn.personality }} rolls :d6-6: :d6-3: :d6-2: for one. She declares
    him **Wedged in a High Chair 2**.

unopposed:
  name: When nobody objects
  text: To inflict Inconvenience when nobody calls for dice, roll anyway. Your successes are its points.

total-failure:
  name: Rolling no successes
  text: >-
    Roll no successes in a Resolution, and you have a **Total Failure**. The next player clockwise who isn't your ally
    says how it goes horribly wrong. If that leaves an Inconvenience, roll {{ values.wallop }}: the successes are its
    points.

knack-dice:
  name: The Knack's dice
  text: Roll a d10 twice, and only two 1s fail.

knack-roll:
  name: Using a Knack
  text: >-
    When you do exactly what your **Knack** says, your opponent doesn't roll. {{ rule.knack-dice.text }} Any
    Inconvenience is the successes on {{ values.wallop }}. {{ ruling.knack-hurts-once.text }}

shortcoming-roll:
  name: Trying a Shortcoming
  text: >-
    Trying your **Shortcoming**? {{ ruling.shortcoming-roll.text }} Failing at a Knack or a Shortcoming is a Total
    Failure.

abusing:
  name: Misusing Swag
  text: >-
    Use Swag for something that it was never meant for, but could just about do, and you may roll any dice from
    {{ values.min-dice }}d6 to {{ values.max-dice }}d20, free, in place of its own.[[ruling.abuse-replaces]] Each
    success on those dice counts for you, and gives the Swag a point of Inconvenience.

breaking-swag:
  name: Breaking Swag
  text: >-
    Anybody with a mallet can Inconvenience Swag on purpose.

# Inconvenience

inconvenience:
  name: What Inconvenience does
  text: >-
    An **Inconvenience** stops you doing whatever it sensibly would, Traits and Powers included, so long as an opponent
    points it out.

inconvenience-points:
  name: What its points mean
  text: >-
    One point blocks you as much as ten: the points only say how hard it is to shift. More of the same adds up, and a new
    Scene doesn't clear it.

dice-are-right:
  name: The dice are never wrong
  text: If the dice say that you knocked out a rhinoceros with a sponge finger, then you did.

ignoring:
  name: Ignoring it
  text: >-
    To **Ignore** an Inconvenience for one action, pay {{ values.ignore-cost }} Drive Point for every
    {{ values.ignore-step }} points that it has, rounding up.[[ruling.round-up]]

removing:
  name: Removing it
  text: >-
    To **remove** an Inconvenience from yourself, a friend or Swag, spend your Turn doing something that would help.
    Roll, and take the successes off its points. At 0 it's gone.

removing-with:
  name: What can remove it
  text: A Trait, a Power, Swag, a Knack, a GOTCHA! or whatever is lying about will do.

killing:
  name: Killing
  text: >-
    To **kill** somebody, announce it and say how; some victims need a special method. If nobody resists, they're dead.

mortal-wound:
  name: A wound that kills
  text: >-
    A victim who resists being killed, and loses, takes the difference as a **Mortal Wound**. On each of their Turns they may
    first try to remove it, free, and must then pay to Ignore what is left.[[ruling.wound-clock]] Otherwise it becomes
    Death, with the same points.

unresisted-death:
  name: An unresisted killing
  text: An unresisted killing is Death 1, or the successes if you roll for more.[[ruling.wound-clock]]

death:
  name: Being dead
  text: >-
    **Death** is only an Inconvenience. Ignore it, get it removed, or buy an Endowment or Twist and come back as a ghost.
    Meanwhile you still take Turns, playing NPCs.

fatigue:
  name: Tiring
  text: >-
    A Trait loses {{ values.fatigue }} die each time you use it, though raw Traits never drop below
    {{ values.min-dice }}. Each Power works {{ values.power-uses }} a Scene.

tireless:
  name: What never tires
  text: Knacks and Swag have no Fatigue, though a Drive Cost is paid at every use.

refreshing:
  name: Refreshing
  text: >-
    Pay {{ values.restore-cost }} Drive Point to refresh one Trait completely, empty or not. A new Scene refreshes every Trait and
    Power.

# ¡TILT!

laughs:
  name: Earning ¡TILT!
  text: >-
    Whenever you get a laugh or a grin, claim **{{ values.laugh }} ¡TILT!** It's the same for one person or the whole
    room.

chairs:
  name: Falling off chairs
  text: >-
    If people fall off their chairs laughing, claim {{ values.chair }} ¡TILT! for each faller instead. If you pushed them, lose
    {{ values.shove }}.

claiming:
  name: Claiming it
  text: >-
    Laughs that you get with a ¡TILT! move count too. Claim them yourself, since nobody else will.

spending:
  name: Spending ¡TILT!
  text: >-
    Your ¡TILT! belongs to you, not your character, and you can spend it on **anybody's** Turn.
