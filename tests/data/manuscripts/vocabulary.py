"""The creatures, spells, places and people of the Drowned Coast, from which `make.py` fills three manuscripts."""

import random
from dataclasses import dataclass

ABILITIES = ("STR", "DEX", "CON", "INT", "WIS", "CHA")


def listed(text):
    return [one.strip() for one in text.split(";")]


HAUNTS = listed("Brine; Mire; Lantern; Gallows; Reed; Wreck; Fog; Barrow; Sluice; Chalk; Ember; Midden")
BEASTS = listed("Hound; Heron; Eel; Crab; Wight; Moth; Toad; Serpent; Boar; Gull; Hag; Warden")
TOWNS = listed(
    "Aldmouth; Bittern; Cold Harbour; Dunwick; Eel Pie; Fenny; Gannet; Hythe; Inkwater; Jetsam; Kelpie; Limpet;"
    "Marram; Netherby; Osier"
)
SITES = listed("Ferry; Light; Market; Chapel; Sluice")
FIRST_NAMES = listed("Ada; Bram; Cora; Dunstan; Edda; Fenn; Greta; Hob; Isolde; Jory; Kit; Lowen; Maud; Ned; Orla")
SURNAMES = listed("Thatcher; Quill; Sallow")
TRADES = listed("ferry hand; net mender; tide clerk; salt boiler; bell ringer; wreck diver; eel seller; lamp trimmer")
THINGS = listed("Compass; Lantern; Oar; Bell; Knife; Cloak; Flask; Chart; Whistle; Anchor")
MAKERS = listed("Pilot's; Widow's; Smuggler's")
DAMAGE = listed("cold; thunder; piercing; poison; radiant; bludgeoning")
CONDITIONS = listed("frightened; restrained; blinded; deafened; knocked prone; poisoned")
_SLOTS = {
    "when": listed(
        "At low water; After a storm; On the night of a new moon; In the first week of the herring run; Before dawn;"
        "When the bells are rung; Once the fog is in; At the turn of the year; On market days; In a hard winter"
    ),
    "who": listed(
        "the ferry hands; the salt boilers; the older pilots; the children of the quay; the tide clerks;"
        "the widows of the fleet; the reed cutters; the harbour watch; travelling tinkers; the chapel wardens"
    ),
    "where": listed(
        "under the sea wall; among the salt pans; behind the rope walk; in the flooded crypt; along the causeway;"
        "beyond the last marker; in the ribs of a wreck; at the mouth of the creek; beneath the fish market"
    ),
    "thing": listed(
        "a cracked ship's bell; a purse of foreign silver; a chart with one island too many; a sealed jar of lamp oil;"
        "a key as long as a forearm; a bundle of unsent letters; a coil of rope that is never dry; a child's boot"
    ),
    "sign": listed(
        "a smell of tar; a line of wet footprints; a sudden hush among the birds; a green light under the water;"
        "frost on the mooring ropes; the sound of oars where there's no boat; a ring of dead fish"
    ),
}
_LORE = listed(
    "{when}, {who} gather {where} to trade news and settle debts.;"
    "The first warning is {sign}, and few who have noticed it care to wait for a second.;"
    "Ask {who} and you'll hear three stories, of which the dullest is true.;"
    "Somebody has hidden {thing} {where}, and means to come back for it.;"
    '"Never go out {where} alone," say {who}, who do it all the time.;'
    "{when}, the water draws back far enough to show the old road, and {who} walk it with lanterns.;"
    "A patient search turns up {thing} -- and, soon afterwards, {sign}.;"
    "Nobody has lived {where} since the great flood, though {who} still leave bread there.;"
    "Strangers are charged double until they have done {who} a good turn.;"
    "There is a standing reward for {thing}, last seen {where}.;"
    "It is thought bad manners to mention {sign}, and worse luck to ignore it.;"
    "{when}, a careful traveller can cross in an hour what would otherwise take all day.;"
    "What {who} want most is to be left alone, but they would settle for {thing}.;"
    "Those who sleep {where} wake to {sign}, and with less in their pockets than they remember."
)
_HABITS = listed(
    "The {name} makes its lair {where}, and seldom strays a mile from it.;"
    "{when}, it hunts in the open, and {who} bar their doors.;"
    "It gives itself away by {sign}.;"
    "A wounded {name} makes for deep water, where it's more dangerous than before.;"
    "Its hoard is mostly rubbish, but may hold {thing}.;"
    "It can be bought off with fresh fish, as {who} have long known.;"
    "The young are curious and nearly harmless... until their mother misses them."
)
_TRAITS = (
    ("Amphibious", "The {name} can breathe air and water."),
    ("Mud Walker", "Marsh and shingle don't slow the {name}, and it leaves no tracks in them."),
    ("Fog Sight", "The {name} sees through mist, spray and smoke as if they were clear air."),
    ("Tide Bound", "While the tide is rising, the {name} regains {n} hit points at the start of its turn."),
    ("Lurker", "While it keeps still in shallow water, the {name} looks like a heap of weed."),
)
_RULES = listed(
    "Choose a creature that you can see within {feet} feet. It must succeed on a Strength saving throw or be "
    "{condition} until the end of its next turn.;"
    "Each creature in a {feet}-foot cone takes {dice} {damage} damage, or half as much if it succeeds on a "
    "Dexterity saving throw.;"
    "For the next minute, you and up to {n} companions can walk on water, mud or thin ice as if it were a road.;"
    "You learn the depth of all water within {feet} feet, and whether anything larger than a dog moves in it.;"
    "A willing creature that you touch regains {dice} hit points, and is no longer {condition}.;"
    "Mist fills a sphere {feet} feet across. You can see through it, and a strong wind clears it in one round.;"
    "The next time that an attack hits you before your next turn, the attacker takes {dice} {damage} damage.;"
    "One boat that you are aboard gains {feet} feet of speed, and can't be capsized by anything short of a gale."
)


@dataclass(frozen=True)
class Creature:
    name: str
    kind: str
    armour: int
    hit_points: int
    hit_dice: str
    speed: str
    scores: tuple[int, ...]
    challenge: int
    traits: tuple[tuple[str, str], ...]
    actions: tuple[tuple[str, str], ...]
    lore: str

    @property
    def score_table(self):
        cells = (f"{score} ({(score - 10) // 2:+})" for score in self.scores)
        return f"|{'|'.join(ABILITIES)}|\n|{':-:|' * 6}\n|{'|'.join(cells)}|"


class Writer(random.Random):
    """Seeded prose. No paragraph uses the same pattern of sentence twice."""

    def _filled(self, patterns, count, **given):
        return " ".join(self._one(pattern, **given) for pattern in self.sample(patterns, count))

    def _one(self, pattern, **given):
        slots = {key: self.choice(words) for key, words in _SLOTS.items()}
        numbers = {"feet": self.choice((15, 20, 30, 60)), "n": self.randint(2, 6), "dice": self.dice()}
        effects = {"damage": self.choice(DAMAGE), "condition": self.choice(CONDITIONS)}
        return pattern.format(**slots, **numbers, **effects, **given)

    def dice(self):
        return f"{self.randint(1, 4)}d{self.choice((4, 6, 8, 10))}"

    def lore(self, sentences=4):
        return self._filled(_LORE, sentences)

    def rule(self, sentences=2):
        return self._filled(_RULES, sentences)

    def find(self):
        return self._one("{thing}, {where}").capitalize()

    def names(self, firsts, lasts, count):
        return sorted(self.sample([f"{first} {last}" for first in firsts for last in lasts], count))

    def creature(self, name):
        short, level = name.split()[-1].lower(), self.randint(1, 9)
        hit = f"*Melee Attack:* +{level + 2} to hit, reach 5 ft. *Hit:* {self.dice()} + {level} piercing damage."
        surge = self._one("Each creature within {feet} feet takes {dice} {damage} damage and is {condition}.")
        return Creature(
            name=name,
            kind=f"{self.choice(('Small', 'Medium', 'Large'))} {self.choice(('beast', 'fey', 'undead'))}, unaligned",
            armour=10 + self.randint(1, 7),
            hit_points=level * 9,
            hit_dice=f"{level * 2}d8",
            speed=f"30 ft., {self.choice(('swim', 'fly', 'burrow'))} {self.choice((20, 40, 60))} ft.",
            scores=tuple(self.randint(5, 19) for _ in ABILITIES),
            challenge=level,
            traits=tuple(
                (title, self._one(text, name=short)) for title, text in self.sample(_TRAITS, self.randint(1, 3))
            ),
            actions=(("Strike", hit), ("Surge (Recharge 5--6)", surge))[: 1 + (level > 3)],
            lore=self._filled(_HABITS, self.randint(3, 6), name=name.lower()),
        )
