# Each rule is written once, here. The book, the glossary, the cards and the handouts show it with {{ rule.ID.text }}.
# Our own rulings and additions are written in ruling.yaml and addition.yaml, and get their marks here.

marks:
  name: What the marks mean
  text: A † follows each ruling of this edition, and a ‡ each addition. Neither is in the original game.

# Setting up

need:
  name: Who and what you need
  text: |
    You need **{{ game.players }} players** to be the heroes, and one more person to be the **GM**, who plays the city
    and its crooks. Bring six-sided dice, index cards and pens.

write:
  name: Writing powers
  text: |
    Each player takes **{{ values.cards }} blank cards** and writes one superpower on each, a classic or a new
    invention. Nobody has to show theirs.

ready-made:
  name: Using printed powers
  text: "{{ addition.ready-made-powers.text }}[[addition.ready-made-powers]]"

tone:
  name: Agreeing on the tone
  text: Talk over what sort of comic this is. **Silly powers go in only if everyone agrees.**

deal:
  name: Dealing
  text: |
    The GM shuffles everyone's cards into **one face-down deck**: 15 cards for three players, 20 for four, 25 for five.
    Put all other power cards away. Turn up **one card for each player** in the middle, and start imagining a hero.

# Scenes

frame:
  name: Framing a scene
  text: |
    Every scene opens on a crime or a threat. Say **where** it is, **who** is there doing what, and what the bystanders
    or the world **stand to lose**.

obstacles:
  name: Counting obstacles
  text: |
    A scene starts with at least **one obstacle for each player, plus one for each scene already played**. A big threat
    can count as two or more obstacles.

scene-cards:
  name: Using a scene card
  text: "{{ addition.ready-made-scenes.text }}[[addition.ready-made-scenes]]"

entrance:
  name: Entering the first scene
  text: |
    **You must grab a power to enter the first scene.** Say how you use it on one obstacle, whether you hunt for clues,
    protect people or take on the crooks.

turns:
  name: Turns
  text: "{{ ruling.taking-turns.text }}[[ruling.taking-turns]]"

success:
  name: Success
  text: "{{ ruling.clearing-obstacles.text }}[[ruling.clearing-obstacles]]"

failure:
  name: Failure
  text: "{{ ruling.getting-back-up.text }}[[ruling.getting-back-up]]"

scene-end:
  name: The end of a scene
  text: "{{ ruling.ending-a-scene.text }}[[ruling.ending-a-scene]]"

waiting:
  name: Still waiting
  text: "{{ ruling.nobody-misses-out.text }}[[ruling.nobody-misses-out]]"

dragging:
  name: Cutting a scene short
  text: "{{ ruling.scene-length-odds.text }}[[ruling.scene-length-odds]]"

# Rolling

action:
  name: Taking action
  text: Whenever your hero tries something that matters, say what you do and **roll one die**.

narrate:
  name: Who narrates
  text: The player describes any kind of Yes, and the GM any kind of No.

effects:
  name: One effect
  text: On an *and* or a *but*, the GM picks **one** effect and says how it comes about.

drawback:
  name: The effect of a drawback
  short: a new obstacle appears, or everyone gets −1 against an old one.
  text: "**Drawback:** {{ rule.drawback.short }}"

penalty:
  name: The effect of a penalty
  short: that hero's next roll is at −1.
  text: "**Penalty:** {{ rule.penalty.short }}"

bonus:
  name: The effect of a bonus
  short: some other obstacle goes, or everyone gets +1 against one that is left.
  text: "**Bonus:** {{ rule.bonus.short }}"

benefit:
  name: The effect of a benefit
  short: that hero's next roll is at +1.
  text: "**Benefit:** {{ rule.benefit.short }}"

nothing-to-remove:
  name: What a bonus can remove
  text: "{{ ruling.nothing-to-remove.text }}[[ruling.nothing-to-remove]]"

modifiers:
  name: Modifiers
  text: "{{ ruling.applying-modifiers.text }}[[ruling.applying-modifiers]]"

lasting:
  name: Modifiers that last
  text: "{{ ruling.lasting-modifiers.text }}[[ruling.lasting-modifiers]]"

# Powers

grab:
  name: Grabbing
  text: |
    To grab a power, take a face-up card and **use it straight away**. The GM replaces it from the deck at once.

limit:
  name: How many powers
  text: |
    You may grab **{{ values.grabs }} power in each scene**, until you hold {{ values.powers }}. Each is yours to use
    again whenever it fits.

choose:
  name: Choosing broad or focused
  text: As you grab a power, choose whether it is **broad** or **focused**, and write that on your hero sheet.

broad:
  name: Rolling with a broad power
  short: +1 die, keep the highest
  text: |
    A **broad power** has many uses. When it helps, **roll one extra die and keep the highest**. Several broad powers
    can add a die each, if the action needs them all equally.

focused:
  name: Rolling with a focused power
  short: Never fails; rolls alone
  text: |
    A **focused power** has one narrow use, which you name as you grab it. It **never fails** at that. Roll one die,
    with no other power, on the focused table.

fit:
  name: Whether a power fits
  text: "{{ ruling.whose-powers.text }}[[ruling.whose-powers]]"

hero:
  name: Revealing your hero
  text: |
    At your first grab, name your hero and say how they look. At each later one, reveal something of their past, their
    origin, their relationships or their life out of costume.

# The showdown

showdown:
  name: When the showdown begins
  text: |
    The showdown begins when a scene ends with **every hero holding {{ values.powers }} powers**. Until then, play
    another scene.

villain:
  name: The villain's powers
  text: The GM builds the supervillain from the leftover cards, with **{{ values.villain }} power for each player**.

blocks:
  name: Declaring a block
  text: |
    Each villain power **blocks one kind of action**. The GM declares a block only when a hero tries that action.

pick-blocks:
  name: Picking the blocks
  text: "{{ addition.suggested-blocks.text }}[[addition.suggested-blocks]]"

beat-block:
  name: Getting past a block
  text: |
    A blocked hero must **find another way**, or **spend a focused power** to cancel the block. A spent power is gone
    for good.

blocked:
  name: What a block stops
  text: "{{ ruling.blocked-actions.text }}[[ruling.blocked-actions]]"

spending:
  name: Who can spend a power
  text: "{{ ruling.spending-a-power.text }}[[ruling.spending-a-power]]"

winning:
  name: Winning
  text: "{{ ruling.winning-the-showdown.text }}[[ruling.winning-the-showdown]]"

late:
  name: Out of time
  text: "{{ addition.running-late.text }}[[addition.running-late]]"
