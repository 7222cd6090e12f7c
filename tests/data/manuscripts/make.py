"""Writes the three manuscripts beside this file. Run it with `python -m tests.data.manuscripts.make`."""

import json
from pathlib import Path

from tests.data.manuscripts import vocabulary as words
from tests.data.manuscripts.vocabulary import Writer

CREDITS = "Written for the tests of rulepress, and under the same licence. Every person and place in it is invented."
_BREW_START = """```metadata
title: The Tidecaller
description: A class for sailors, pilots and the nearly drowned
renderer: V3
theme: 5ePHB
```

```css
.page h1 { color: #135; }
```

{{frontCover}}

# The Tidecaller
## A class for sailors, pilots and the nearly drowned
___

{{banner HOMEBREW}}

\\page

{{toc,wide
# Contents
- ### [{{ The Class}}{{ 3}}](#p3)
}}

\\page

# The Class

A woman stands on the harbour wall with her boots in her hand. She's 5'4" and soaked to the skin, and the wave that
should have taken the town is waiting, politely, for her to finish speaking.

Tidecallers are people whom the sea took and then gave back. None of them knows why. They return with salt in their
hair, a dislike of closed rooms, and the knack of asking water for favours -- each of which must one day be repaid.

{{descriptive
##### The First Call
The ebb stops. All along the beach the little waves stand still, like dogs that have heard their name. "Well?" says
something under the water. "You called..."
}}

## Class Features
As a tidecaller, you gain the following features.

**Hit Dice** :: 1d8 for each tidecaller level
**Armour** :: Light armour
**Weapons** :: Simple weapons, nets and harpoons
**Saving Throws** :: Constitution, Wisdom
:
You start with a harpoon, an oilskin coat and {{pen,color:navy one thing that you held as you sank}}.

{{note
##### Far from the Sea
A well, a rain barrel or a full waterskin is enough to call on. In a true desert, your calls have half their range.
}}

{{classTable,frame,decoration,wide
##### The Tidecaller
| Level | Proficiency | Features | Calls | Spell Slots |||
|      ^| Bonus      ^|         ^| Known^| 1st | 2nd | 3rd |
|:-----:|:-----------:|:---------|:-----:|:---:|:---:|:---:|"""
_FOOT = "{{pageNumber,auto}}\n{{footnote THE TIDECALLER}}\n\n\\page"
_FEATURES = words.listed(
    "Sea Legs; Call the Ebb; Current; Salt Ward; Second Wind; Undertow; Slack Water; Deep Breath; Spring Tide;"
    "Pilot's Eye; Riptide; Safe Harbour; Storm Glass; Dead Reckoning; Flood; Long Swell; Fathom; High Water;"
    "Old Debts; The Sea's Own"
)
_SPELLS = ("Bind", "Wake", "Still", "Borrow", "Turn", "Sound", "Salt", "Mend", "Hush", "Raise")
_SCHOOLS = ("evocation", "abjuration", "divination")
_SPELL_ENDS = ("the Tide", "the Fog", "the Deep", "the Wind", "the Wreck", "the Shoal", "the Rain", "the Bell")


def _named(parts, gap="\n\n"):
    return gap.join(f"***{title}.*** {text}" for title, text in parts)


def _quoted(text):
    return "\n".join(f"> {line}".rstrip() for line in text.split("\n"))


def _finds(writer, rows=6):
    return "\n".join((f"| d{rows} | You find |", "|:-:|:--|", *(f"| {n + 1} | {writer.find()} |" for n in range(rows))))


def _facts(creature, pattern):
    facts = {
        "Armour Class": creature.armour,
        "Hit Points": f"{creature.hit_points} ({creature.hit_dice})",
        "Speed": creature.speed,
        "Challenge": creature.challenge,
    }
    return "\n".join(pattern.format(*fact) for fact in facts.items())


def _brew_monster(creature, is_legacy):
    facts, gap = (_facts(creature, "- **{}** {}"), "\n\n") if is_legacy else (_facts(creature, "**{}** :: {}"), "\n:\n")
    body = (
        f"## {creature.name}\n*{creature.kind}*\n___\n{facts}\n___\n{creature.score_table}\n___\n"
        f"{_named(creature.traits, gap)}\n### Actions\n{_named(creature.actions, gap)}"
    )
    return f"___\n{_quoted(body)}" if is_legacy else f"{{{{monster,frame\n{body}\n}}}}"


def homebrewery_class():
    writer = Writer(1)
    rows = [
        f"| {n} | +{2 + (n - 1) // 4} | {name} | {2 + n // 3} | "
        + " | ".join(str(min(4, (n - first) // 2 + 2)) if n >= first else "--" for first in (1, 5, 9))
        + " |"
        for n, name in enumerate(_FEATURES, 1)
    ]
    parts = ["\n".join((_BREW_START, *rows, "}}"))]
    for level, name in enumerate(_FEATURES, 1):
        parts.append(f"### {name}\nFrom level {level}, you can use this call once between rests. {writer.rule()}")
        parts += [_FOOT] if level % 7 == 0 else ["\\column"] if level % 7 == 4 else []
    parts.append("# Currents\nAt level 3 you choose the water that knows you best.")
    for haunt in words.HAUNTS[:8]:
        parts.append(f"## The {haunt} Current\n{writer.lore(5)}\n\n{writer.lore()}")
        parts += [f"#### {haunt} {gift}\n{writer.rule()}" for gift in ("Gift", "Ward", "Mastery")]
        parts += [f"##### {haunt} Keepsakes\n{_finds(writer)}", _FOOT]
    parts.append("# Spells\nA tidecaller's spells are requests, and are best made courteously.")
    for number, name in enumerate(writer.names(_SPELLS, _SPELL_ENDS, 80), 1):
        parts.append(
            f"#### {name}\n*Level {writer.randint(1, 3)} {writer.choice(_SCHOOLS)}*\n\n"
            f"**Casting Time** :: 1 action\n**Range** :: {writer.choice(('Touch', 'Self', '60 feet'))}\n"
            f"**Duration** :: {writer.choice(('Instant', '1 minute', '1 hour'))}\n\n{writer.rule(writer.randint(1, 3))}"
        )
        parts += [] if number % 8 else [_FOOT]
    parts.append("# Things That Answer\nNot everything that hears a call is water.")
    for number, name in enumerate(writer.names(words.HAUNTS, words.BEASTS, 20)):
        creature = writer.creature(name)
        parts += f"## {name}\n{creature.lore}", _brew_monster(creature, is_legacy=number % 5 == 4)
        parts.append(_FOOT if number % 2 else "\\column")
    return {"tidecaller.md": "\n\n".join((*parts, f"# Credits\n{CREDITS}\n"))}


def _creature_note(creature):
    def items(parts):
        return "".join(f"\n  - name: {title}\n    desc: {json.dumps(text)}" for title, text in parts)

    return (
        f"---\ntags: [creature]\nlevel: {creature.challenge}\narmour: {creature.armour}\n"
        f"hp: {creature.hit_points}\n---\n"
        f"{creature.lore}\n\n```statblock\nname: {creature.name}\nsize: {creature.kind.split()[0]}\n"
        f"type: {creature.kind.split()[1].rstrip(',')}\nalignment: unaligned\nac: {creature.armour}\n"
        f"hp: {creature.hit_points}\nhit_dice: {creature.hit_dice}\nspeed: {creature.speed}\n"
        f"stats: {list(creature.scores)}\ncr: {creature.challenge}\ntraits:{items(creature.traits)}\n"
        f"actions:{items(creature.actions)}\n```\n"
    )


def vault():
    writer = Writer(2)
    creatures = writer.names(words.HAUNTS, words.BEASTS, 24)
    places = writer.names(words.TOWNS, words.SITES, 75)
    notes = {
        ".obsidian/app.json": "{}\n",
        "index.md": (
            "# The Drowned Coast\n\nSixty years ago the sea came in and didn't go out again. These are my notes on "
            "what is left.^[And on a good deal that isn't.]\n\n![[Travel#Tides]]\n\n![[The Ninth Bell]]\n"
        ),
        "Travel.md": (
            "## Tides\n\nThe tide turns every six hours. A causeway can be crossed only in the two hours round "
            f"low water. ^held\n\n## Beachcombing\n\nRoll once for each hour "
            f"that you spend.\n\n{_finds(writer, 8)}\n^loot\n"
        ),
        "The Ninth Bell.md": "---\naudience: gm\n---\nThe harbour master rang the bell that let the sea in.\n",
    }
    for number, name in enumerate(places):
        extra = {0: "\n![[Travel#^held]]\n", 5: f"\n> [!tip] Local custom\n> {writer.lore(1)}\n"}.get(number % 15, "")
        notes[f"Places/{name}.md"] = f"{writer.lore(3)} Beware the [[{writer.choice(creatures)}]].\n{extra}"
    for number, name in enumerate(writer.names(words.FIRST_NAMES, words.SURNAMES, 45)):
        extra = "" if number % 9 else f"\n> [!GM]\n> {writer.lore(1)}\n"
        trade, home = writer.choice(words.TRADES).capitalize(), writer.choice(places)
        notes[f"People/{name}.md"] = f"Trade:: {trade}\nHome:: [[{home}]]\n\n{writer.lore(3)}\n{extra}"
    for name in writer.names(words.MAKERS, words.THINGS, 30):
        worth = writer.randint(2, 40) * 5
        notes[f"Treasures/{name}.md"] = f"*Worth {worth} silver.* {writer.lore(1)}\n\n{writer.rule()}\n"
    notes |= {f"Creatures/{name}.md": _creature_note(writer.creature(name)) for name in creatures}
    return {f"drowned-coast/{path}": text for path, text in notes.items()}


_LONG_START = """---
title: Salt and Lantern
---

# Playing the Game

<center><i>For everyone who has missed the last ferry.</i></center>

You are lamplighters on a coast that is slowly going under. One player describes the world, and the others say what
they do about it. When the outcome is in doubt, roll 2d6 and add an ability's bonus.

| Total | Outcome |
|:-:|:--|
| 6 or less | It goes wrong, and the tide comes closer |
| 7--9 | You do it, but there's a price |
| 10+ | You do it well |

!!! warning "Mind the tide"
    Every failed roll moves the tide one step. At the sixth step, wherever you're standing is <u>under water</u>.

## What You Need

<ul>
  <li>Two dice and a pencil each</li>
  <li>A candle, to mark whose turn it is</li>
</ul>"""


def long_file():
    writer = Writer(3)
    parts = [_LONG_START, "# Knacks\n\nChoose two knacks at the start, and another after every third voyage."]
    parts += [f"## {name}\n\n{writer.rule()}" for name in _FEATURES]
    parts.append("# The Coast\n\nFifteen towns still keep a light burning.")
    for number, town in enumerate(words.TOWNS):
        parts.append(f"## {town}\n\n{writer.lore(6)}\n\n{writer.lore(4)}")
        parts += [f"### The {site}\n\n{writer.lore(3)}" for site in writer.sample(words.SITES, 2)]
        parts.append(f'!!! tip "Word on the quay"\n    {writer.lore(2)}' if number % 3 else _finds(writer))
    parts.append("# Bestiary\n\nMost of these would rather eat fish than lamplighters.")
    for name in writer.names(words.HAUNTS, words.BEASTS, 50):
        one = writer.creature(name)
        block = (
            f"[!STATS] {name}\n*{one.kind}*\n{_facts(one, '**{}** {}')}\n\n{one.score_table}\n\n"
            f"{_named((*one.traits, *one.actions))}"
        )
        parts.append(f"## {name}\n\n{one.lore}\n\n{_quoted(block)}")
    return {"salt-and-lantern.md": "\n\n".join((*parts, f"# Licence\n\n{CREDITS}\n"))}


if __name__ == "__main__":
    for path, text in (homebrewery_class() | vault() | long_file()).items():
        file = Path(__file__).parent / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
