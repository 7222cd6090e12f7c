gm:
  name: GM
  aliases: [game master]
  icon: director-chair
  autolink: false
  text: The game master, who frames each scene, plays everyone but the heroes and narrates their failures.

hero:
  name: hero
  icon: domino-mask
  autolink: false
  text: "A player's character. {{ rule.hero.text }}"

grab:
  name: grab
  icon: card-pickup
  autolink: false
  text: "{{ rule.grab.text }} {{ rule.limit.text }}"

broad-power:
  name: broad power
  icon: expanded-rays
  text: "{{ rule.broad.text }}"

focused-power:
  name: focused power
  icon: bullseye
  text: "{{ rule.focused.text }}"

significant-action:
  name: significant action
  icon: rolling-dices
  text: "{{ rule.action.text }}"

obstacle:
  name: obstacle
  icon: spiky-explosion
  text: "One problem for the heroes to solve. {{ rule.obstacles.text }}"

drawback:
  name: drawback
  icon: falling-rocks
  text: "A turn for the worse, after *No, and* or *Yes, but*. {{ rule.drawback.text }}"

penalty:
  name: penalty
  icon: knocked-out-stars
  text: "A setback for a hero who rolls *No, and* or *Yes, but*. {{ rule.penalty.text }}"

bonus:
  name: bonus
  icon: bowling-strike
  text: "A turn for the better, after *No, but* or *Yes, and*. {{ rule.bonus.text }}"

benefit:
  name: benefit
  icon: muscle-up
  text: "An edge for a hero who rolls *No, but* or *Yes, and*. {{ rule.benefit.text }}"

modifier:
  name: modifier
  icon: dice-target
  text: "What an *and* or a *but* can do to a later roll. {{ rule.modifiers.text }}"

showdown:
  name: showdown
  icon: confrontation
  text: "The last battle. {{ rule.showdown.text }}"

supervillain:
  name: supervillain
  icon: overlord-helm
  text: "The foe in the showdown. {{ rule.villain.text }}"

block:
  name: block
  icon: shield-reflect
  text: "{{ rule.blocks.text }}"

spend:
  name: spend
  aliases: [spent power]
  icon: card-burn
  autolink: false
  text: "{{ rule.beat-block.text }}"
