super-action-planet:
  name: Super Action Planet!
  icon: ringed-planet
  text: "{{ rule.planet.text }}"

bring-it:
  name: BRING IT!
  icon: boxing-glove
  text: "{{ rule.bring-it.text }}"

identity:
  name: Identity
  icon: id-card
  text: "{{ rule.identity.text }}"

drive:
  name: Drive
  icon: steering-wheel
  text: "{{ rule.drive.text }} It earns you Drive Points."

drive-point:
  name: Drive Point
  icon: battery-100
  text: A character's fuel, earned when their Drive triggers. It pays for Powers, Ignoring Inconvenience and refreshing tired Traits.

drive-cost:
  name: Drive Cost
  icon: price-tag
  text: The Drive Points paid to use a Power, or Swag that is tiring or needs ammunition.

knack:
  name: Knack
  icon: bullseye
  text: "{{ rule.knack.text }} {{ rule.knack-dice.text }}"

shortcoming:
  name: Shortcoming
  icon: banana-peel
  text: "{{ rule.shortcoming.text }} {{ ruling.shortcoming-roll.text }}"

trait:
  name: Trait
  icon: juggler
  text: "A way of solving problems, rated in dice. {{ rule.raw-traits.text }}"

magnitude:
  name: Magnitude
  icon: weight
  text: How many dice a Trait has, or how many points an Inconvenience has.
  autolink: false

power:
  name: Power
  icon: power-lightning
  text: "{{ rule.power.text }}"

swag:
  name: Swag
  icon: swap-bag
  text: "{{ rule.swag.text }}"

abusing-the-equipment:
  name: Abusing the Equipment
  icon: hammer-break
  text: "{{ rule.abusing.text }}"

gotcha:
  name: GOTCHA!
  icon: wolf-trap
  text: "{{ rule.gotcha.text }}"

npc:
  name: NPC
  icon: meeple-group
  text: "{{ rule.npc.text }}"

scene:
  name: Scene
  icon: clapperboard
  text: "A stretch of play in one time and place."

scene-framing:
  name: Scene Framing
  icon: wood-frame
  aliases:
  - Framing
  text: "The start of every Scene, when the players go round adding one thing each."

turn:
  name: Turn
  icon: clockwise-rotation
  text: "{{ rule.turn.text }}"

hat:
  name: Hat
  icon: top-hat
  text: "{{ rule.hat.text }}"

inviolable-history:
  name: Inviolable History
  icon: stone-tablet
  text: "{{ rule.history.text }}"

resolution:
  name: Resolution
  icon: rolling-dice-cup
  text: "Settling a clash of interests with dice, pool against pool."

success:
  name: Success
  icon: dice-six-faces-five
  text: A die of any size that shows {{ values.success }} or more.
  autolink: false

total-failure:
  name: Total Failure
  icon: falling
  text: "{{ rule.total-failure.text }}"

inconvenience:
  name: Inconvenience
  icon: knocked-out-stars
  text: "Anything bad that sticks to you, from blushing to Death. {{ rule.inconvenience.text }}"

ignore:
  name: Ignore
  icon: blindfold
  aliases:
  - Ignoring
  - Ignored
  text: "{{ rule.ignoring.text }}"

mortal-wound:
  name: Mortal Wound
  icon: sticking-plaster
  text: "{{ rule.mortal-wound.text }}"

death:
  name: Death
  icon: tombstone
  text: "{{ rule.death.text }}"

fatigue:
  name: Fatigue
  icon: tired-eye
  text: "{{ rule.fatigue.text }} {{ rule.refreshing.text }}"

tilt:
  name: ¡TILT!
  icon: jester-hat
  text: "Points for meddling, earned with laughs. {{ rule.spending.text }}"
