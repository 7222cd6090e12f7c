"""A game made of everything that could break a site: markup in every text, odd ids, secrets and failing rolls."""

import io

from PIL import Image

from tests.support import write_game

ID = "Æ gåme #1 50% & co"
MARKUP = '<img src=x onerror=alert(1)></script><script>alert(2)</script><!-- href="~/x" id="y"'
# In Markdown, a comment that is never closed is an error. Escaped, it reads just as MARKUP does.
IN_PROSE = MARKUP.replace("<!--", r"\<!--")
SECRETS = ("xyzzyone", "xyzzytwo", "xyzzythree")


def picture():
    Image.linear_gradient("L").resize((900, 600)).convert("RGB").save(buffer := io.BytesIO(), "JPEG")
    return buffer.getvalue()


FILES = {
    "game.yaml": f"""
        format: 1
        title: 'Awk {MARKUP}'
        tagline: 'Tag {MARKUP}'
        pitch: 'Pitch {IN_PROSE}'
        language: fr
        url: https://example.org/awkward/
        credits:
          authors: ['Author {MARKUP}']
          original: https://example.org/?a=1&b='x'
          notice: 'Notice {MARKUP}'
        theme: {{name: comic, colour: "#fff3a0", accent: "#202060", css: own.css}}
    """,
    "own.css": "footer { letter-spacing: 3px; color: var(--ink) } footer::after { content: '</style>' }",
    "words.yaml": f"search: Chercher\nno-results: 'Rien {MARKUP}'\ndraw: Piocher\n",
    "kinds.yaml": f"""
        épée:
          name: 'Kind {MARKUP}'
          plural: 'Kinds {MARKUP}'
          fields:
            length: {{type: choice, choices: ['Long {MARKUP}', Short], default: Short}}
            curse: {{type: prose, secret: true, required: false}}
            twin: {{type: ref, kind: épée, secret: true, required: false}}
            maker: {{type: record, required: false, fields: {{town: text, alias: {{type: text, secret: true}}}}}}
            rumours: {{type: list, required: false, of: {{type: text, secret: true}}}}
        empty: {{name: Empty, plural: Empties}}
    """,
    "entries/épée.yaml": f"""
        éclair:
          name: Éclair
          text: A flash ☂. See [[trap]].
          image: art/sky.jpg
          copies: 2
          curse: {SECRETS[0]} dooms [[plain]]
          twin: plain
          maker: {{town: Toledo, alias: {SECRETS[1]}}}
          rumours: [{SECRETS[2]}]
        trap:
          name: 'Trap {MARKUP}'
          subtitle: 'Sub {MARKUP}'
          aliases: ['Alias {MARKUP}']
          tags: ['Tag {MARKUP}']
          length: 'Long {MARKUP}'
          text: 'Text {IN_PROSE} [link](javascript:alert(3))'
        plain:
          name: {"Unbroken" * 10}
          back: Engraved underneath.
          copies: 0
    """,
    "art/sky.jpg": picture(),
    "tables.yaml": f"""
        fate:
          name: 'Table {MARKUP}'
          rows:
            silent: {{name: Silent}}
            low: {{range: 2-, name: 'Row {MARKUP}', text: 'Says {IN_PROSE}'}}
            high: {{range: 3+, name: High}}
    """,
    "rolls.yaml": f"""
        dé:
          name: 'Roll {MARKUP}'
          inputs:
            pool: {{type: dice, default: 3d6, choices: [1d6, 1d6 + 1d8, 1d6!], label: 'Label {MARKUP}'}}
          score: pool
          table: fate
        hidden: {{name: Unlisted, score: 1d1000, explorer: false}}
    """,
    "rules/1-début.md": f"""
        # Chapter {IN_PROSE}

        Take [[éclair]] or [[trap]], roll [[dé]] and read [[fate]], or [[fate.silent]], or [[ça-va]], or [[hidden]].

        ## Ça va

        ![Sky {IN_PROSE}](art/sky.jpg)

        ## Ça va

        ```table
        table: fate
        ```

        ```table
        table: fate
        ```

        | {" | ".join(["Column"] * 14)} |
        |{"---|" * 14}
        | {" | ".join(["Something"] * 14)} |
    """,
    "rules/2-suite.md": "# Suite\n\n## Ça va\n\nThe same heading again.\n",
}


def write(parent):
    return write_game(parent / ID, FILES)
