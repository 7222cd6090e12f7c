"""A game that uses every block, and prose that is awkward in XHTML."""

import shutil

from tests.site.awkward import IN_PROSE, MARKUP, picture
from tests.support import DATA, write_game

# It is in a GM's chapter and a GM's sidebar.
SECRET = "Quillfeather"
_FILES = {
    "game.yaml": f"""
        format: 1
        title: The Night Market
        tagline: 'Haggle & <b>win</b>'
        pitch: Sell it all by dawn.
        version: "2.1"
        url: https://example.org/market/
        credits: {{authors: ['Ann <& Co>'], licence: CC BY 4.0, notice: 'Notice {MARKUP}'}}
        theme: {{name: comic, colour: "#c32", icon: lantern}}
    """,
    "prints.yaml": "book: {size: a5, blurb: Words for the back.}\n",
    "kinds.yaml": """
        trader:
          fields: {wits: integer, nerve: integer, purse: dice, trick: prose}
        term: {glossary: true}
        ware:
          fields: {price: integer, curse: {type: prose, secret: true, required: false}}
    """,
    "entries/term.yaml": "bargain: {name: Bargain, text: A sale below the asking price.}\n",
    "entries/ware.yaml": f"""
        moonlight: {{name: Moonlight, price: 9, text: Keeps badly., curse: {SECRET} wants it back.}}
        épée: {{name: Épée, price: 4, text: Listed only at the back.}}
    """,
    "art/sky.jpg": picture(),
    "rules/03-everything.md": f"""
        # Everything & more

        Buy [[moonlight]] or an [[épée]] for a [[bargain]], roll [[watch]], and read [[night.miss]] or [[rescue]].
        Pay :two-coins: to [the bank^[Inside a link.]](https://example.org/?a=1&b=2), or see [[haggling]].[^twice]
        Typed {IN_PROSE} and a&nbsp;space, ~~struck~~, `code <b>` and [an odd address](https://example.org/a|b^c).

        ## Ça va[^heading]

        Again, for :two-coins(3):.[^twice]

        3. Third
        4. Fourth

        > ## Quoted heading

            indented <code>

        ![A grey sky](art/sky.jpg)

        ```statblock
        name: Marsh Hag
        size: Medium
        ac: 17
        stats: [18, 12, 16, 13, 14, 8]
        actions:
          - {{name: Claws, desc: Two slashes.}}
        ```

        ```card
        moonlight
        ```

        ```tally
        kind: ware
        by: price
        ```

        ```components
        also: [{{name: Dice, count: 2, icon: rolling-dices}}, Pencil]
        ```

        ```table
        table: night
        ```

        ```table
        table: night
        ```

        ```entries
        kind: trader
        style: table
        ```

        ```odds
        roll: watch
        rows: nerve
        ```

        ```odds
        roll: row-out
        rows: crew
        columns: sea
        show: [landed]
        ```

        ```odds
        roll: watch
        show: scores
        ```

        [^twice]: Cited twice.[^inner]

            With a second paragraph.
        [^inner]: Inside a note.
        [^heading]: On a heading.
    """,
}


def every_block(folder):
    shutil.copytree(DATA / "illustrated", folder)
    for name in ("rolls.yaml", "tables.yaml"):
        shutil.copy(DATA / "lighthouse" / name, folder)
    return write_game(folder, _FILES)
