decks:
  powers:
    name: Power cards
    text: Ready-made powers in six families. They shuffle together with the blank power cards.
    entries: [power]
    size: poker
    back: &power-back {title: Power Grab, colour: "#e03a21", pattern: rays}

  blank-powers:
    name: Blank power cards
    text: The by-the-book deck, for a table that writes its own powers.
    blank: power
    blanks: "{{ values.blanks }}"
    layout: blank-power
    size: poker
    back: *power-back

  blank-powers-index:
    name: Blank power cards, 3×5 in
    text: The same blanks at index-card size, for big ideas and big handwriting.
    blank: power
    blanks: "{{ values.blanks }}"
    layout: blank-power
    size: 3x5in
    back: *power-back

  scenes:
    name: Scene cards
    text: Ready-made emergencies for the GM, from a bank job to a stolen moon.
    entries: [scene]
    size: tarot
    back: {title: "Meanwhile…", subtitle: Power Grab, icon: modern-city, colour: "#00808c", pattern: dots}

tokens:
  tokens:
    name: Obstacle and ±1 tokens
    text: Bonuses and drawbacks sit on an obstacle. Benefits and penalties sit on a hero's sheet.
    size: 25mm
    shape: round
    faces:
      - {name: Obstacle, icon: spiky-explosion, colour: "#e03a21", copies: 15}
      - {name: Bonus, value: "+1", colour: "#1f5fd0", copies: 5}
      - {name: Drawback, value: "−1", colour: "#7b2fbf", copies: 5}
      - {name: Benefit, value: "+1", colour: "#1b873b", copies: 5}
      - {name: Penalty, value: "−1", colour: "#c85a00", copies: 5}

handouts:
  start-here:
    name: Start here
    text: One page that takes a new table from sitting down to its first roll. Add dice, pens and index cards.
    start: true
    columns: 2
    link: calling-all-heroes

  quick-reference:
    name: Quick reference
    text: Every rule that a player needs in play. Print one between two.
    pages: 1
    columns: 2
    link: roll-for-it

  gm-sheet:
    name: GM sheet
    text: Scenes, effects, the showdown and a timetable, on one page. It goes with the quick reference.
    pages: 1
    columns: 2
    link: trouble-in-the-city

  gm-screen:
    name: GM's screen
    text: Three panels to stand in front of you, with every rule for scenes, dice and the showdown.
    fold: screen
    orientation: landscape
    columns: 3
    link: trouble-in-the-city

  pamphlet:
    name: Pamphlet
    text: To hand to passers-by. Write on the back where and when you play.
    fold: thirds

sheets:
  hero-sheet:
    name: Hero sheet
    text: One for each player. It starts empty and fills up as you grab.
    panels:
      - title: Introducing…
        icon: domino-mask
        width: 8
        note: Fill this in at your **first grab**, and no sooner.
        rows:
          - [{label: Hero name, width: 2}, {label: Player}]
          - [{label: "Costume, look and manner", lines: 3}]
      - title: Trademarks
        icon: justice-star
        width: 4
        rows:
          - [{label: Your emblem, lines: 2}]
          - [{label: Your victory cry, lines: 2}]
      - title: Powers
        icon: power-lightning
        note: |
          {{ rule.limit.text }} Write here, and leave the cards clean.
          **Broad:** {{ rule.broad.short }}. **Focused:** {{ rule.focused.short }}.
        repeat: "{{ values.powers }}"
        rows:
          - - {label: Power, width: 3}
            - {label: "What it does, or its one focused use", width: 5}
            - {label: Broad, boxes: 1}
            - {label: Focused, boxes: 1}
            - {label: Spent, boxes: 1}
      - title: Behind the mask
        icon: newspaper
        note: "{{ rule.hero.text }}"
        rows:
          - [{label: What the readers know so far, lines: 5}]
      - title: Your next roll
        icon: rolling-dices
        note: Got one of these? Leave a die on it until you roll.
        rows:
          - [{label: Benefit +1, boxes: 1}, {label: Penalty −1, boxes: 1}]

  showdown-sheet:
    name: Showdown sheet
    text: The last battle, for the middle of the table. Nothing on it is secret.
    panels:
      - title: The supervillain
        icon: overlord-helm
        width: 6
        note: Lay this sheet where everyone can see it. Who would have the powers that nobody wanted?
        rows:
          - [{label: Name}]
          - [{label: Look and entrance, lines: 2}]
          - [{label: Opening gloat}]
      - title: The master plan
        icon: planet-conquest
        width: 6
        note: Invent one, or take a world-shaking scene card and put your villain in charge of it.
        rows:
          - [{label: Place}]
          - [{label: Threat, lines: 2}]
          - [{label: Stakes}]
      - title: Beating the villain
        icon: punch-blast
        note: "{{ rule.winning.text }}"
        rows:
          - - {label: "The villain's obstacles: keep one box for each player. Tick a box when an obstacle goes", boxes: "{{ values.max-players }}", width: 5}
            - {label: "+ or −"}
      - title: Minions and perils
        icon: spiky-explosion
        note: |
          Invent them, or take them from the scene card. Each gets one line: keep one box, or two for ×2, or three for ×3.
          Spare lines are for drawbacks.
        repeat: 4
        rows:
          - - {label: Minion or peril, width: 5}
            - {label: Obstacles, boxes: 3, width: 2}
            - {label: "+ or −"}
            - {label: Minion or peril, width: 5}
            - {label: Obstacles, boxes: 3, width: 2}
            - {label: "+ or −"}
      - title: Blocks declared so far
        icon: shield-reflect
        note: |
          {{ rule.blocks.text }} {{ rule.beat-block.text }}

          {{ rule.blocked.text }} {{ rule.spending.text }}

          *{{ rule.marks.text }}*
        repeat: "{{ values.max-players }}"
        rows:
          - - {label: "Power (fill in only once it is declared)", width: 4}
            - {label: The action that it blocks, width: 4}
            - {label: Cancelled by, width: 3}
      - title: Next issue…
        icon: newspaper
        rows:
          - [{label: "Tomorrow's headline: ask the players to make one up"}]

kit:
  player:
    - {print: start-here, every: 2, only: lean}
    - {print: quick-reference, every: 2, only: lean}
    - {print: start-here, only: full}
    - {print: quick-reference, only: full}
    - hero-sheet
    - {print: blank-powers, cards: "{{ values.cards }}"}
  table:
    - {print: start-here, only: lean}
    - quick-reference
    - gm-sheet
    - showdown-sheet
    - {print: powers, cards: "{{ values.blanks }}", only: lean}   # enough for the largest table
    - {print: powers, only: full}
    - print: scenes
      only: lean
      entries: [the-walking-bank, last-stop, bones-of-contention, it-wants-its-egg, parade-of-doom, zero-tolerance,
                grand-theft-moon, notice-to-quit]
    - {print: scenes, only: full}
    - {print: tokens, only: full}
  gm: [{print: rulebook, only: full}, {print: gm-screen, per: table, only: full}]
  bring:
    - {name: Six-sided dice, count: 5, per: player}
    - {name: Pens, count: 1, per: player}
    - {name: Pens for the GM, count: 1, per: table}
    - {name: Index cards for obstacles, count: 50, per: table}
  extras: {sign-up: full, tents: full, zine: full}
  zine: pocket-rules

book:
  size: a5
  cover: art/cover.svg
  omit: [heat-maps, rolls]
