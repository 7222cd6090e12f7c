# The playbook that docs/reference/prints.md shows.
sheets:
  bruiser:
    orientation: landscape
    size: a5
    filled: rogue
    panels:
      - title: Rogue
        width: 4
        rows:
          - [{label: Alias, from: alias}]
          - [{label: Look, from: look}]
          - [{label: Strain, dots: 9, from: strain}]
      - {title: Wounds, under: true, rows: [[{lines: 2}], [{clock: 4, text: Healing}]]}
      - title: Knacks
        width: 5
        rows:
          - [{dots: 1, marked: 1, text: "**Doorstop.** Nobody gets past while you are on your feet."}]
          - [{dots: 1, text: "**Old debts.** Name someone here who owes you."}]
          - [{dots: 1, text: "**Bargeman.** You can steer anything that floats."}]
      - title: Gear
        under: true
        rows:
          - [{boxes: 1, text: A boathook}, {boxes: 2, text: A crowbar}]
          - [{boxes: 1, text: A lantern}, {boxes: 2, text: Rope}]
      - {title: Schemes, under: true, repeat: 2, rows: [[{clock: 8}, {lines: 2, width: 3}]]}
      - title: Actions
        width: 3
        rows:
          - [{dots: 4, text: Fight, from: fight}]
          - [{dots: 4, text: Sneak, from: sneak}]
          - [{dots: 4, text: Talk, from: talk}]
          - [{dots: 4, text: Tinker}]
      - {title: The law, under: true, rows: [[{clock: 6, text: Heat, from: heat}]]}
      - {title: Loot, under: true, rows: [[{label: Coin, boxes: 8}], [{lines: 2}]]}
