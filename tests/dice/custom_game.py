"""A game with its own dice and decks."""

FILES = {
    "dice.yaml": """
        battle:
          name: Battle die
          faces: [[], [], blade, blade, [blade, blade], [blade, wave]]
        wild-card: {faces: [−1, 0, +1, [2, Skull]]}
    """,
    "kinds.yaml": """
        unit:
          fields:
            rank: integer
            hit-points: {type: integer, required: false}
            plot: {type: integer, required: false, secret: true}
            side: {type: list, of: text}
    """,
    "entries/unit.yaml": """
        ash-drake: {name: Drake, rank: 4, copies: 2, tags: [flier, First Strike], hit-points: 3, side: [red, blue]}
        wall: {name: Wall, rank: 1, copies: 10, hit-points: 6, plot: 7, side: [blue]}
        squall: {name: Squall, rank: 2, copies: 8, side: [red]}
        ghost: {name: Ghost, rank: 5, copies: 0, tags: [undead], side: [red]}
    """,
    "prints.yaml": """
        decks:
          units: {entries: [unit], blanks: 4}
          cheap-units: {entries: [unit], where: {rank: 1-2}}
          army: {entries: [unit], split: side}
    """,
    "rolls.yaml": """
        strike:
          inputs: {dice: {type: integer, min: 1, max: 6, default: 2}}
          let: {pool: "(dice)d[battle]"}
          score: count(pool, blade) - count(pool, wave)
        fliers: {score: "count(draw(5, units), flier)"}
    """,
    "rules/01-start.md": "# Start\n\nA flier {{ odds fliers : 1+ }} of the time.",
}
