move:
  name: ¡TILT! move
  plural: ¡TILT! moves
  text: Nine ways to meddle. Pay the cost in ¡TILT!, on anybody's Turn, and look innocent.
  colour: "#db2777"
  icon: jester-hat
  pattern: rays
  glossary: true
  layout: move
  fields:
    cost: {type: integer, min: 1, max: 99}
    limit: {type: prose, required: false}
    callout: {type: prose, required: false, label: ""}
  card:
    badge: cost
    body: [text, limit]
    callout: callout

raw-trait:
  name: Raw Trait
  plural: Raw Traits
  text: Everybody has all five, and whatever you are up to, one of them applies.
  colour: "#1e40af"
  icon: person
  pattern: checks
  glossary: true
  layout: raw-trait
  fields:
    die: {type: choice, choices: [d6], default: d6}
    covers: prose
  card:
    badge: die
    body: [text, covers]

trait:
  name: Trait
  plural: Specific Traits
  text: Narrow skills with big dice. These ready-made ones are additions of this edition.
  colour: "#2563eb"
  icon: juggler
  pattern: stripes
  autolink: false
  layout: trait
  pool: {text: "Under Other dice, add the raw Trait that it is under."}
  fields:
    dice: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [8, 12, 20], brings: under}
    under: {type: ref, kind: raw-trait}
  card:
    badge: dice
    body: [text, under]

power:
  name: Power
  plural: Powers
  text: Things that physics would rather you didn't, each good {{ values.power-uses }} a Scene. These ready-made ones are additions of this edition.
  colour: "#dc2626"
  icon: power-lightning
  pattern: zigzag
  autolink: false
  layout: power
  pool: {text: "Under Other dice, add the Traits that apply."}
  fields:
    dice: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6, 8, 12, 20]}
    cost:
      type: integer
      min: "{{ values.min-cost }}"
      max: "{{ values.max-cost }}"
      label: Drive Cost
  card:
    badge: dice
    body: [text, cost]

swag:
  name: Swag
  plural: Swag
  text: Gear, gadgets and groceries. These ready-made ones are additions of this edition.
  colour: "#b45309"
  icon: swap-bag
  pattern: lattice
  autolink: false
  layout: swag
  pool: {text: "Under Other dice, add the Traits that apply."}
  fields:
    dice: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6, 8, 12, 20]}
    property: text
    cost: {type: integer, min: "{{ values.min-cost }}", max: "{{ values.max-cost }}", label: Drive Cost, required: false}
  card:
    badge: dice
    body: [text, property, cost]

knack:
  name: Knack
  plural: Knacks
  text: One tiny thing, done magnificently. {{ rule.knack-dice.text }} These ready-made ones are additions of this edition.
  colour: "#15803d"
  icon: bullseye
  pattern: rings
  autolink: false
  layout: knack
  fields:
    task:
      type: prose
      label: You can
  card:
    body: [task, text]

shortcoming:
  name: Shortcoming
  plural: Shortcomings
  text: Nobody is good at everything. Try anyway. {{ ruling.shortcoming-roll.text }} These ready-made ones are additions of this edition.
  colour: "#475569"
  icon: banana-peel
  pattern: waves
  autolink: false
  layout: shortcoming
  fields:
    task:
      type: prose
      label: You can't
  card:
    body: [task, text]

drive:
  name: Drive
  plural: Drives
  text: Reasons to get out of bed. These ready-made ones are additions of this edition.
  colour: "#0f766e"
  icon: steering-wheel
  pattern: stripes
  autolink: false
  layout: drive
  fields:
    span: {type: choice, choices: [Short-term, Long-term, Infinite]}
    trigger: {type: prose, label: Triggers}
  card:
    subtitle: span
    body: [text]
    callout: trigger

gotcha:
  name: GOTCHA!
  plural: GOTCHA!s
  text: Booby traps and hidden gifts. These ready-made ones, and their dice, are additions of this edition.
  colour: "#86198f"
  icon: wolf-trap
  pattern: checks
  autolink: false
  layout: gotcha
  pool: {rolls: [gotcha]}
  fields:
    when: prose
    effect: {type: prose, label: GOTCHA!}
    use: {type: prose, label: ""}
    dice: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6, 8, 12, 20]}
  card:
    badge: dice
    body: [when, effect, use]

suggestion:
  name: From the Hat
  plural: Hat suggestions
  text: For when the Scene is going far too well. These ready-made ones are additions of this edition.
  colour: "#c2410c"
  icon: magic-hat
  pattern: dots
  autolink: false
  layout: hat
  fields:
    sort: {type: choice, choices: [Somebody, Something, Somewhere, Suddenly, New rule]}
    dice: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6, 8, 12, 20], required: false}
    good-at: {type: text, label: Best trick, required: false}
  card:
    subtitle: sort
    badge: dice
    body: [text, good-at]

character:
  name: Character
  plural: Ready-made characters
  text: Six people who should never have met. They are additions of this edition, and each has a GOTCHA! on a slip.
  colour: "#6d28d9"
  icon: prank-glasses
  pattern: rays
  autolink: false
  pool: {text: "Tick all that applies. One raw Trait always does, and a specific Trait brings its own."}
  fields:
    drive: {type: ref, kind: drive}
    knack: {type: ref, kind: knack}
    shortcoming: {type: ref, kind: shortcoming}
    brawn: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6]}
    brains: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6]}
    finesse: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6]}
    personality: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6]}
    talent: {type: dice, min: "{{ values.min-dice }}", max: "{{ values.max-dice }}", sides: [6]}
    traits: {type: list, of: {type: ref, kind: trait}, max: 5}
    powers: {type: list, of: {type: ref, kind: power}, max: 2}
    swag: {type: list, of: {type: ref, kind: swag}, max: 2}
    gotcha: {type: ref, kind: gotcha, label: GOTCHA!, secret: true}

scenario:
  name: Scenario
  plural: Scenarios
  text: Small problems with room to grow. All six are additions of this edition.
  colour: "#0369a1"
  icon: clapperboard
  pattern: rays
  autolink: false
  layout: scenario
  fields:
    grudge: prose
    drives: {type: prose, label: Tie in your Drive}
    opening: {type: prose, label: Start small}
    crisis: {type: prose, label: The crisis}
    ending: {type: prose, label: The ending}
  card:
    body: [text, grudge, drives, opening, crisis]
    callout: ending

term:
  name: Term
  plural: Terms
  text: If it has a Capital Letter, it is probably here.
  colour: "#6d28d9"
  icon: open-book
  pattern: plain
  glossary: true

rule:
  name: Rule
  colour: "#6d28d9"
  icon: open-book
  pattern: plain
  listed: false
  autolink: false

ruling:
  name: Ruling of this edition
  plural: Rulings of this edition
  text: Where a table might get stuck, we decided. These are not the author's rules, and each is marked † wherever it appears.
  colour: "#9f1239"
  icon: gavel
  pattern: plain
  autolink: false
  mark: "†"
  fields:
    why: {type: prose, label: Why it is here}

addition:
  name: Addition of this edition
  plural: Additions of this edition
  text: Things that we brought to the party. They are not the author's, and each is marked † wherever it appears.
  colour: "#4d7c0f"
  icon: present
  pattern: plain
  autolink: false
  mark: "†"
  fields:
    why: {type: prose, label: Why it is here}
