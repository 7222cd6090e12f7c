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
  text: "A player's character, who holds at most {{ values.powers }} powers."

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
  text: "One problem to solve. {{ rule.obstacles.text }}"

drawback:
  name: drawback
  icon: falling-rocks
  text: "One effect of *No, and* or *Yes, but*: {{ rule.drawback.short }}"

penalty:
  name: penalty
  icon: knocked-out-stars
  text: "One effect of *No, and* or *Yes, but*: {{ rule.penalty.short }}"

bonus:
  name: bonus
  icon: bowling-strike
  text: "One effect of *No, but* or *Yes, and*: {{ rule.bonus.short }}"

benefit:
  name: benefit
  icon: muscle-up
  text: "One effect of *No, but* or *Yes, and*: {{ rule.benefit.short }}"

modifier:
  name: modifier
  icon: dice-target
  text: "{{ rule.modifiers.text }}"

showdown:
  name: showdown
  icon: confrontation
  text: "{{ rule.showdown.text }}"

supervillain:
  name: supervillain
  icon: overlord-helm
  text: "{{ rule.villain.text }}"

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
