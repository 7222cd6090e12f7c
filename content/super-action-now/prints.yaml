decks:
  moves:
    name: ¡TILT! moves
    text: One set for the middle of the table. The number in the burst is the cost.
    entries: [move]
    back: {title: ¡TILT!, subtitle: Super Action Now!, icon: pinball-flipper, colour: "#db2777", pattern: rays}
  traits:
    name: Traits
    text: The five raw Traits, for reference, and forty specific ones to deal out.
    entries: [raw-trait, trait]
    back: {title: Trait, subtitle: Super Action Now!, icon: skills, colour: "#2563eb", pattern: stripes}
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
    back: {title: Knack, subtitle: Super Action Now!, icon: hand-ok, colour: "#15803d", pattern: rings}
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
    text: Keep the spares in a tray in the middle.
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
  quick-reference:
    name: Quick reference
    text: One for each player. Everything you need once the shouting starts.
    pages: 1
    columns: 2
    link: rolling-dice
  set-up:
    name: Set-up
    text: Read this first. It takes you from an empty table to the first Scene.
    pages: 1
    columns: 2
    link: making-characters

sheets:
  character-sheet:
    name: Character sheet
    text: Blank, or filled in for the six ready-made characters. The GOTCHA! goes on a slip.
    filled: character
    panels:
      - title: Who on earth?
        icon: prank-glasses
        rows:
          - - {label: Name, from: name, width: 2}
            - {label: What you are, from: subtitle, width: 3}
            - {label: Player}
            - {label: Player's ¡TILT!}
          - - {label: Drive, from: drive.text, lines: 2, width: 3}
            - {label: It triggers, from: drive.trigger, lines: 2, width: 3}
            - {label: Drive Points, lines: 2}
          - - {label: "Knack: you can", from: knack.task}
            - {label: "Shortcoming: you can't", from: shortcoming.task}
      - title: Raw Traits
        icon: person
        width: 5
        note: Tick {{ values.fatigue }} for each use. Always leave {{ values.min-dice }} empty.
        rows:
          - [{text: "**Brawn**", width: 2}, {from: brawn}, {boxes: &dice "{{ values.max-dice }}", from: brawn, width: 3}]
          - [{text: "**Brains**", width: 2}, {from: brains}, {boxes: *dice, from: brains, width: 3}]
          - [{text: "**Finesse**", width: 2}, {from: finesse}, {boxes: *dice, from: finesse, width: 3}]
          - [{text: "**Personality**", width: 2}, {from: personality}, {boxes: *dice, from: personality, width: 3}]
          - [{text: "**Talent**", width: 2}, {from: talent}, {boxes: *dice, from: talent, width: 3}]
      - title: Specific Traits
        icon: skills
        width: 7
        note: Roll a die for each empty box. A new Scene clears all ticks.
        each: traits
        repeat: 5
        rows:
          - - {label: Trait, from: name, width: 6}
            - {label: Under, from: under, width: 3}
            - {label: Dice, from: dice, width: 2}
            - {label: Fatigue, boxes: *dice, from: dice, width: 4}
      - title: Powers
        icon: power-lightning
        each: powers
        repeat: 2
        rows:
          - - {label: Power, from: name, lines: 2, width: 5}
            - {label: What it does, from: text, lines: 2, width: 14}
            - {label: Dice, from: dice, lines: 2, width: 2}
            - {label: Drive Cost, from: cost, lines: 2, width: 3}
            - {label: Used, boxes: 1, width: 2}
      - title: Swag
        icon: swap-bag
        each: swag
        repeat: 2
        rows:
          - - {label: Item, from: name, width: 6}
            - {label: Property, from: property, width: 10}
            - {label: Dice, from: dice, width: 2}
            - {label: Drive Cost, from: cost, width: 3}
            - {label: Inconvenience, width: 5}
      - title: Inconvenience
        icon: knocked-out-stars
        width: 7
        note: "Ignore for one action: {{ values.ignore-cost }} Drive Point per {{ values.ignore-step }} points, rounding up *(ruling)*."
        repeat: 4
        rows:
          - [{label: What has happened to you now, width: 4}, {label: Points}]
      - title: Endowments
        icon: present
        width: 5
        note: Things you have just learnt about yourself.
        repeat: 4
        rows:
          - [{label: Apparently, width: 4}, {label: Dice}]

slips:
  gotcha-slips:
    name: GOTCHA! slips
    text: One for each ready-made character, and blanks for your own. Fold them without peeking.
    entries: [character]
    outside: name
    inside: gotcha
    blanks: 6

kit:
  player:
    - quick-reference
    - set-up
    - {print: character-sheet, deal: true}
    - {print: gotcha-slips, deal: true}
  table: [moves, hat, scenarios, drive-tokens, tilt-tokens]
  gm: [rulebook]
  bring:
    - {name: Six-sided dice (d6), count: 10, per: table}
    - {name: Eight-sided dice (d8), count: 10, per: table}
    - {name: Ten-sided die (d10), count: 1, per: table}
    - {name: Twelve-sided dice (d12), count: 10, per: table}
    - {name: Twenty-sided dice (d20), count: 10, per: table}
    - {name: Pencil with a rubber, count: 1, per: player}
    - {name: Pad of scrap paper, count: 1, per: table}
    - {name: Tray for tokens, count: 1, per: table}
    - {name: "Hat, the sillier the better", count: 1, per: table}
  zine: pocket-rules
