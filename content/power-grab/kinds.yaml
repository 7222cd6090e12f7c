power:
  name: Power
  plural: Powers
  text: |
    Ready-made powers in six families, an addition of this edition. Each card suggests a broad use, a focused
    use, and what the power blocks if it is left for the supervillain.
  colour: "#1f5fd0"
  icon: power-lightning
  pattern: rays
  fields:
    broad: {type: prose, label: Broad, note: "{{ rule.broad.short }}"}
    focused: {type: prose, label: Focused, note: "{{ rule.focused.short }}"}
    block: {type: prose, label: Villain blocks}
  layout: power

scene:
  name: Scene
  plural: Scenes
  text: |
    Ready-made emergencies for the GM, an addition of this edition. They grow from street level through city-wide
    to world-shaking. {{ rule.scene-cards.text }}
  colour: "#00808c"
  icon: modern-city
  pattern: dots
  fields:
    place: {type: prose, label: Place}
    threat: {type: prose, label: Threat}
    stakes: {type: prose, label: Stakes}
    obstacles: {type: list, of: prose, min: 4, max: 6, label: Obstacle ideas}
    drawback: {type: prose, label: "Suddenly!"}
    bonus: {type: prose, label: "Lucky break!"}
  layout: scene

term:
  name: Term
  plural: Terms
  text: The words that every hero should know.
  colour: "#7b2fbf"
  icon: chat-bubble
  pattern: stripes
  glossary: true

ruling:
  name: Ruling of this edition
  plural: Rulings of this edition
  text: Where the original game is silent, this edition makes a call. None of these is James Mullen's rule.
  colour: "#b45309"
  icon: gavel
  pattern: checks
  mark: "†"
  autolink: false
  fields:
    see: {type: prose, label: See also, required: false}

addition:
  name: Addition of this edition
  plural: Additions of this edition
  text: Extras made for this edition. The original game has none of them, and plays without them.
  colour: "#1b873b"
  icon: present
  pattern: zigzag
  mark: "‡"
  autolink: false

rule:
  name: Rule
  text: The wording that the book, the cards and the handouts share.
  icon: open-book
  listed: false
  autolink: false
  fields:
    short: {type: prose, label: In short, required: false}
