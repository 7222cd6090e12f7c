decks:
  moves:
    name: ¡TILT! moves
    text: One set for the middle of the table. The number in the burst is the cost.
    entries: [move]
    back: {title: ¡TILT!, subtitle: Super Action Now!, icon: jester-hat, colour: "#db2777", pattern: rays}
  traits:
    name: Traits
    text: The five raw Traits, for reference, and forty specific ones to deal out.
    entries: [raw-trait, trait]
    back: {title: Trait, subtitle: Super Action Now!, icon: juggler, colour: "#2563eb", pattern: stripes}
  powers:
    name: Powers
    text: Turn a Power face down when you use it, and face up at the next Scene.
    entries: [power]
    blanks: 3
    back: {title: Power, subtitle: Super Action Now!, icon: power-lightning, colour: "#dc2626", pattern: zigzag}
  swag:
    name: Swag
    text: Deal some out. Keep the rest for when somebody opens a cupboard.
    entries: [swag]
    back: {title: Swag, subtitle: Super Action Now!, icon: swap-bag, colour: "#b45309", pattern: lattice}
  knacks:
    name: Knacks
    text: One each. Steering the plot towards it is your problem.
    entries: [knack]
    blanks: 6
    back: {title: Knack, subtitle: Super Action Now!, icon: bullseye, colour: "#15803d", pattern: rings}
  shortcomings:
    name: Shortcomings
    text: One each. Steering the plot towards it is everybody else's pleasure.
    entries: [shortcoming]
    blanks: 6
    back: {title: Shortcoming, subtitle: Super Action Now!, icon: banana-peel, colour: "#475569", pattern: waves}
  drives:
    name: Drives
    text: Choose one last, when you know the scenario.
    entries: [drive]
    blanks: 6
    back: {title: Drive, subtitle: Super Action Now!, icon: steering-wheel, colour: "#0f766e", pattern: stripes}
  gotchas:
    name: GOTCHA!s
    text: Deal these face down, so print the backs or use thick card.
    entries: [gotcha]
    blanks: 6
    back: {title: GOTCHA!, subtitle: Super Action Now!, icon: wolf-trap, colour: "#86198f", pattern: checks}
  hat:
    name: The Hat
    text: Shuffle them into a real hat, along with any scraps that passers-by have written on.
    entries: [suggestion]
    back: {title: The Hat, subtitle: Super Action Now!, icon: magic-hat, colour: "#c2410c", pattern: dots}
  scenarios:
    name: Scenarios
    text: Pick one and read it out in your best film-trailer voice.
    entries: [scenario]
    size: index
    blanks: 2
    back: {title: Scenario, subtitle: Super Action Now!, icon: clapperboard, colour: "#0369a1", pattern: rays}

tokens:
  drive-tokens:
    name: Drive tokens
    text: For those who prefer chips to the sheet's track. Keep the spares in a tray.
    size: 25mm
    shape: round
    faces:
      - {name: Drive, value: "1", colour: "#0f766e", copies: 30}
      - {name: Drive, value: "5", colour: "#1e3a8a", copies: 30}
  tilt-tokens:
    name: ¡TILT! tokens
    text: Square, so that you can tell them from Drive while crying with laughter.
    size: 25mm
    shape: square
    faces:
      - {name: ¡TILT!, value: "1", colour: "#db2777", copies: 36}
      - {name: ¡TILT!, value: "5", colour: "#6d28d9", copies: 24}

handouts:
  start:
    name: Start Here
    text: One page, and you're playing. It uses the ready-made sheets and slips, and the scenario, Hat and ¡TILT! cards.
    start: true
    columns: 2
    link: welcome
  quick-reference:
    name: Quick reference
    text: Everything you need once the shouting starts.
    pages: 1
    columns: 2
    link: rolling-dice
  set-up:
    name: Make Your Own
    text: The set-up, for a table that would rather invent its own characters and scenario.
    pages: 1
    columns: 2
    link: making-characters
  arguments:
    name: Arguments Settled
    text: One for each table. Answers to the questions that stop a game.
    pages: 1
    columns: 2
    link: this-edition
  pamphlet:
    name: Pamphlet
    text: To press on passers-by. Write on the back where and when you play.
    fold: thirds

sheets:
  character-sheet:
    name: Character sheet
    text: Blank, or filled in for the six ready-made characters. The GOTCHA! goes on a slip.
    filled: character
    panels:
      - title: Who on earth?
        icon: prank-glasses
        rows:
          - - {label: Name, from: name, width: 3}
            - {label: What you are, from: subtitle, width: 5}
            - {label: Player, width: 2}
          - - {label: Drive, from: drive.text}
            - {label: It triggers, from: drive.trigger}
          - - {label: "Knack: you almost always can", from: knack.task}
            - {label: "Shortcoming: you almost never can", from: shortcoming.task}
      - title: Points
        icon: jester-hat
        rows:
          - [{label: Drive Points, track: {first: 0, last: 59, start: "{{ values.start-drive }}"}}]
          - [{label: Your ¡TILT!, track: {first: 0, last: 59, start: "{{ values.start-tilt }}"}}]
      - title: Raw Traits
        icon: person
        width: 4
        note: One always fits. Tick after use, but never the last box. {{ rule.refreshing.text }}
        rows:
          - [{text: "**Brawn**", width: 4}, {from: brawn, width: 2}, {boxes: &dice "{{ values.max-dice }}", from: brawn, wear: one, keep: 1, width: 5}]
          - [{text: "**Brains**", width: 4}, {from: brains, width: 2}, {boxes: *dice, from: brains, wear: one, keep: 1, width: 5}]
          - [{text: "**Finesse**", width: 4}, {from: finesse, width: 2}, {boxes: *dice, from: finesse, wear: one, keep: 1, width: 5}]
          - [{text: "**Personality**", width: 4}, {from: personality, width: 2}, {boxes: *dice, from: personality, wear: one, keep: 1, width: 5}]
          - [{text: "**Talent** (art, luck, magic)", width: 4}, {from: talent, width: 2}, {boxes: *dice, from: talent, wear: one, keep: 1, width: 5}]
      - title: Specific Traits
        icon: juggler
        width: 8
        only: filled
        note: Roll a die per empty box, with the raw Trait that it is under. Tick after use.
        each: traits
        repeat: 4
        rows:
          - - {label: Trait and what it does, from: [name, text], width: 17}
            - {label: Under, from: under, width: 4}
            - {label: Dice, from: dice, width: 3}
            - {label: Fatigue, boxes: *dice, from: dice, wear: one, width: 5}
      - title: Specific Traits
        icon: juggler
        width: 8
        only: blank
        note: "First ink out spare boxes, raw Traits too: 3d8 keeps three. Roll a die for each empty box, then tick one. A new Scene clears all ticks."
        repeat: 5
        rows:
          - - {label: Trait and what it does, width: 13}
            - {label: Under, from: under, width: 4}
            - {label: Dice, from: dice, width: 3}
            - {label: Fatigue, boxes: *dice, wear: one, width: 6}
      - title: Powers
        icon: power-lightning
        each: powers
        repeat: 2
        rows:
          - - {label: "Power and what it does ({{ values.power-uses }} a Scene)", from: [name, text], width: 19}
            - {label: Dice, from: dice, width: 2}
            - {label: Drive Cost, from: cost, width: 3}
            - {label: Used, boxes: 1, wear: all, width: 2}
      - title: Swag
        icon: swap-bag
        each: swag
        repeat: 2
        rows:
          - - {label: Item and its property, from: [name, property], width: 16}
            - {label: Dice, from: dice, width: 2}
            - {label: Drive Cost, from: cost, width: 3}
            - {label: Inconvenience, width: 5}
      - title: Inconvenience
        icon: knocked-out-stars
        width: 8
        note: "{{ rule.ignoring.text }} *† marks our ruling.*"
        repeat: 4
        rows:
          - [{label: What happened to you, width: 4}, {label: Points}, {label: And then, width: 4}, {label: Points}]
      - title: Endowments
        icon: present
        width: 4
        note: Things you just found out.
        repeat: 4
        rows:
          - [{label: Apparently, width: 4}, {label: Dice}]

slips:
  gotcha-slips:
    name: GOTCHA! slips
    text: One for each ready-made character, and blanks for your own. Print two-sided, and cut them name side up.
    entries: [character]
    outside: name
    inside: gotcha
    audience: players
    blanks: 6

kit:
  player:
    - {print: start, every: 2, only: lean}
    - {print: quick-reference, every: 2, only: lean}
    - {print: quick-reference, only: full}
    - {print: set-up, only: full}
    - {print: character-sheet, deal: true}
    - {print: gotcha-slips, deal: true}
  table:
    - arguments
    - {print: set-up, only: lean}
    - {print: start, only: full}
    - moves
    - {print: hat, cards: 36, only: lean}
    - {print: hat, only: full}
    - {print: scenarios, cards: 6, only: lean}
    - {print: scenarios, only: full}
    - {print: drive-tokens, only: full}
    - {print: tilt-tokens, only: full}
  gm: [{print: rulebook, only: full}]
  bring:
    - {name: Six-sided dice (d6), count: 10, per: table}
    - {name: Eight-sided dice (d8), count: 10, per: table}
    - {name: Ten-sided die (d10), count: 1, per: table}
    - {name: Twelve-sided dice (d12), count: 10, per: table}
    - {name: Twenty-sided dice (d20), count: 15, per: table}
    - {name: Pencil with a rubber, count: 1, per: player}
    - {name: Pad of scrap paper, count: 1, per: table}
    - {name: Tray for tokens, count: 1, per: table, only: full}
    - {name: "Hat, the sillier the better", count: 1, per: table}
  extras: {sign-up: full, tents: full, zine: full}
  zine: pocket-rules

book:
  size: a5
  cover: art/cover.svg
  blurb: |
    A Viking, a dinner lady and three raccoons in a coat all want the last parking space. **Nobody is in charge.**

    This is a cartoon that you make up as you go, with no GM and no preparation. Every laugh you get buys the right to
    drop a piano on a friend, and Death is only an Inconvenience.

    Inside are all the rules, six characters, six disasters and a Hat full of bad ideas. Bring a sturdy chair.

    *An unofficial, modified version. Free, and not to be sold.*
  omit: [heat-maps, rolls]
