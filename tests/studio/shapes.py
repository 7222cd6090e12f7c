"""A small game that names its cards, fields and kinds in every way that it can."""

from tests.studio.driving import Studio
from tests.support import write_game

FILES = {
    "game.yaml": "format: 1\ntitle: Wood\ntheme: classic  # calm\nvalues: {hand: 2}\npitch: Meet the [[grey-wolf]].\n",
    "kinds.yaml": """\
        # The kinds.
        beast:
          layout: beast
          fields:
            attack: integer   # how hard
            double: {type: integer, formula: attack * 2, show: "{{ value }} of {{ attack }}"}
            clan: {type: ref, kind: clan}
            mood: {type: text, required: false}
        clan:
          fields:
            chief: {type: ref, kind: beast, required: false}
            rank: {type: integer, required: false}
          card: {badge: rank, body: [text, chief]}
        """,
    "entries/beast.csv": (
        "Name,Attack,clan,mood,text,#notes\r\n"
        'Grey Wolf,3,Night Pack,1,"Hunts the [[hare]],\r\nalways.",keep\r\n'
        "Hare,1,day-folk,shy,Flees a [[beast.grey-wolf|wolf]].,\r\n"
        "Owl,2,Night Pack,,,\r\n"
    ),
    "entries/clan.yaml": """\
        - &night
          name: Night Pack   # the first
          chief: grey-wolf
          rank: 1
        - {name: Day Folk, rank: 2, text: "Fear {{ beast.grey-wolf.attack }}."}
        """,
    "layouts.yaml": """\
        beast:
          like: trading-card
          boxes:
            # A mark for the night.
            moon: {icon: moon, at: [48, 14, 7, 7], if: {clan: night-pack}}
            # Its clan's rank.
            rank: {text: "{{ clan.rank }}", at: [8, 14, 7, 7], size: 10}
        """,
    "prints.yaml": """\
        decks:
          beasts: {entries: [beast], sort: [-attack, name], where: {attack: 1+}}
          stars: {entries: [beast.grey-wolf, beast.owl]}
          clans: {entries: [clan]}
        boxes:
          box: {holds: [beasts]}
        """,
    "rolls.yaml": """\
        luck:
          let: {hand: "draw(2, beasts)"}
          score: count(hand, grey-wolf) + highest(hand.attack) + count(hand, clan-night-pack)
        """,
    "search.yaml": "beast.grey-wolf: [Who hunts?]\n",
    "rules/01-play.md": """\
        # Play

        A [[grey-wolf]] has {{ beast.grey-wolf.attack }}, and [it](ref:grey-wolf) is one of {{ deck.beasts.count }}.
        Write `[[grey-wolf]]` to link. See [[winning]]. On average, {{ mean luck }}.

        ```card
        grey-wolf
        labels:
          attack: How hard.
          moon: By night.
        ```

        ```entries
        kind: beast
        ids: [grey-wolf, hare]
        fields: [attack, text]
        ```

        ```tally
        deck: beasts
        by: attack
        ```

        ## Winning
        """,
    "translations/de.po": """\
        msgctxt "beast: text"
        msgid ""
        "Flees a [[beast.grey-"
        "wolf|wolf]]."
        msgstr "Flieht vor dem [[beast.grey-wolf|Wolf]]."

        msgctxt "beast: mood"
        msgid "shy"
        msgstr "scheu"

        msgctxt "kinds: text"
        msgid "{{ value }} of {{ attack }}"
        msgstr "{{ value }} von {{ attack }}"
        """,
}


def wood(tmp_path, **changed):
    files = {name: text.encode() if "\r" in text else text for name, text in FILES.items()}
    studio = Studio(write_game(tmp_path / "wood", files | changed))
    assert studio.game
    return studio
