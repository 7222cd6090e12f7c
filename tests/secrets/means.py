"""Ways in which people mark a secret. In each, SECRET stands for the secret's words."""

# Markdown that is understood, and held back.
HELD_PROSE = [
    *(
        f"> [!{kind}]\n> SECRET"
        for kind in (
            *("GM", "dm-only", "gm-note", "gamemaster", "Game Master", "GM only", "G.M.", "dungeon_master", "GMonly"),
            *("secret", "SECRETS", "spoiler", "hidden", "private", "referee", "keeper-only", "draft", "no-players"),
            *("Spielleiter", "geheim", "note|gm"),
        )
    ),
    "> [!spoiler]-\n> SECRET",
    "> [!GM] SECRET\n> More.",
    "> [!GM]\nSECRET",
    "> [!note] GM only\n> SECRET",
    "> [!warning] Spoilers ahead!\n> SECRET",
    "> [!info] For the DM\n> SECRET",
    "> [!tip] The vault (GM's eyes only)\n> SECRET",
    "- An item\n  > [!secret]\n  > SECRET\n- Another",
    "<details><summary>GM only</summary>\n\nSECRET\n\n</details>",
    "<details>\n<summary><b>Spoiler</b></summary>\nSECRET\n</details>",
    "{{note\n##### GM only\nSECRET\n}}",
    "{{wide\n> [!GM]\n> SECRET\n}}",
    "<div>\n\n> [!GM]\n> SECRET\n\n</div>",
    "!!! note\n    Open.\n\n    > [!GM]\n    > SECRET",
    "> [!GM]\n> {{note\n> SECRET\n> }}",
    "> [!GM]\n> ## GM only\n> <div class=gm>SECRET</div>",
]
# Markdown that is refused, with the number of the line that the error is at, from 1.
REFUSED_PROSE = [
    ("> [GM]\n> SECRET", 1),
    ("> ![GM]\n> SECRET", 1),
    ("> !GM\n> SECRET", 1),
    ("> (!GM)\n> SECRET", 1),
    ("> [secret]\n> SECRET", 1),
    ("[!GM]\nSECRET", 1),
    ("[!secret] SECRET", 1),
    ("\t> [!GM]\n\t> SECRET", 1),
    ("    > [!dm]\n    > SECRET", 1),
    ("> [!GM] The truth\n\nSECRET", 1),
    ("> [!GM]\n- SECRET", 1),
    ("> [!GM]\n> Clues:\n- SECRET", 3),
    ("> [!GM]\n> Clues:\n1. SECRET", 3),
    ("> [!GM]\n> | a | b |\n> |---|---|\n| SECRET | 2 |", 4),
    ("> [!GM]\n> One.\n\n> SECRET", 4),
    ("> Hello\n> [!GM] SECRET", 2),
    *((f"> [!{kind}]\n> SECRET", 1) for kind in ("secert", "spolier", "gamemster", "GN", "keeper", "narrator", "MJ")),
    ("> [!GM\n> SECRET", 1),
    ("> **GM:** SECRET", 1),
    ("> **Secret**\n> SECRET", 1),
    ("**GM only:** SECRET", 1),
    ("**DM note** The word is SECRET.", 1),
    ("A door.\nGM's note: SECRET", 2),
    ("A door. (GM: SECRET)", 1),
    ("A door. [DM: SECRET]", 1),
    ("A door. SECRET (GM only)", 1),
    ("## GM notes\n\nSECRET", 1),
    ("## The truth (not for players)\n\nSECRET", 1),
    ("Players, stop reading here.\n\nSECRET", 1),
    ("| Room | GM notes |\n|---|---|\n| Hall | SECRET |", 1),
    ("SECRET #gm-only", 1),
    ("audience:: gm\n\nSECRET", 1),
    ('<div class="box gm-only">SECRET</div>', 1),
    ('<section class="secret">\nSECRET\n</section>', 1),
    ("<span hidden>SECRET</span>", 1),
    ('<p style="display:none">SECRET</p>', 1),
    ("<table>\n<tr class=secret><td>SECRET</td></tr>\n</table>", 2),
    ("<gm>SECRET</gm>", 1),
    ("[spoiler]SECRET[/spoiler]", 1),
    (":::secret\nSECRET\n:::", 1),
    ('!!! note "GM only"\n    SECRET', 1),
    ('!!! secret "The truth"\n    SECRET', 1),
    ("??? note gm\n    SECRET", 1),
    ("{{secret SECRET}}", 1),
    ("{{note,gm\nSECRET\n}}", 1),
    ("```gm\nSECRET\n```", 1),
    ("```ad-note\ntitle: DM only\nSECRET\n```", 1),
    ("SECRET\n{: .gm-only }", 2),
    ("{% if gm %}SECRET{% endif %}", 1),
    ("It was ||SECRET||.", 1),
    (">!SECRET!<", 1),
    ("<!-- GM only -->\nSECRET", 1),
    ("%% begin secret %%\nSECRET\n%% end secret %%", 1),
    ("<!-- SECRET", 1),
    ("%% SECRET", 1),
]
# The same, in markup that a spreadsheet's cell would print as typed.
REFUSED_IN_CHAPTERS = [
    ("{{width:50%,secret\nSECRET\n}}", 1),
    ("A {{color:red,gm-only SECRET}}", 1),
    ("{{pen,display:none SECRET}}", 1),
    ("\\page\n\nSECRET\n{secret}", 4),
    ("\\page\n\n{{watermark GM only}}\n\nSECRET", 3),
    ('<div\n  class="gm">\nSECRET\n</div>', 1),
    ('<style>\n.plot { display: none }\n</style>\n\n<p class="plot">SECRET</p>', 5),
    ("```css\n.page .plot {\n  display: none;\n}\n```\n\n{{plot\nSECRET\n}}", 7),
    ("> [!GM]\n> Clues\n:\nSECRET", 3),
    ("> [!GM]\n> Clues\n<p>SECRET</p>", 3),
    ("> [!GM]\n> Clues\n![[SECRET]]", 3),
    ("> [!GM]\n> Clues\n{{note\nSECRET\n}}", 3),
    ("{{descriptive\n##### GM only\nSECRET\n}}", 2),
    ("A door.^[GM: SECRET]", 1),
]
# Rules that only speak of the GM, or of secrets.
PUBLIC_PROSE = [
    "One player is the Game Master (GM). Only the GM rolls. The GM notes the result.",
    "## The GM\n\n## For the GM\n\n## Secrets\n\n## Secret doors\n\n## GM advice",
    "**GM:** You see a door.\n\n**Ann:** I open it.",
    "> **GM:** You see a door.\n>\n> **Ann:** I open it.",
    "**Secret:** When an enemy attacks, draw a card. [Hidden] units cannot be seen.",
    "> [!craft] Rope\n> Twist it.\n\n> [!note] GM tip\n> Smile.\n\n> [!gem]\n> Shiny.",
    "Write `> [!GM]` like this:\n\n```\n> [!GM]\n> Words\n```",
    "See [the GM notes](https://example.org/), or [GM](https://example.org/).",
    "Replace <secret> with a word. <!-- secret --> Player #1 drafts first.",
    "| a | b | c |\n|---|---|---|\n| x || y |",
    "> [!GM]\n> Hush.\n## Next\n\nOn we go.",
]
HELD_FRONT_MATTER = [
    *("audience: gm", "Audience: [DM]", "audience: GM only", "audience: secret", 'audience: "Game Master" # hush'),
    *("gm: true", "secret: true", "draft: true", "published: false", "gm_only: yes", "dmOnly: true", "hidden: on"),
    *("private: y", "publish: no", "dg-publish: false", "player-facing: false", "public: False", "spoiler: ture"),
    *("visibility: gm", "status: draft", "tags: [npc, gm-only]", "tags:\n  - npc\n  - secret", "cssclasses: [secret]"),
]
REFUSED_FRONT_MATTER = [
    *("audiance: gm", "audiences: gm", "  audience: gm", "audience: keeper", "audience: Hollyhock God"),
    *(
        "audience: gm, keeper",
        "params:\n  audience: gm",
        "params: {audience: gm}",
        "secert: true",
        "secret: 1",
        "publised: false",
    ),
    *("extra:\n  draft: true", "title: The plot (GM only)"),
]
PUBLIC_FRONT_MATTER = [
    *("audience: players", "audience: [gm, players]", "draft: false", "published: true", "gm: Alice"),
    *("tags: [secret-doors]", "hide: [navigation]", "status: final", "audience: players\ndraft: true"),
]
# A spreadsheet's column, and what it says in the row that is the GM's.
HELD_COLUMNS = [
    *(("Audience", "GM"), ("audience", "DM only"), ("GM only", "x"), ("Secret", "TRUE"), ("Hidden", "yes")),
    *(("Published", "no"), ("Visibility", "gm"), ("Status", "Draft"), ("#gm", "✓")),
]
REFUSED_COLUMNS = [("audiance", "gm"), ("audience", "Keeper"), ("audience", "Hollyhock God"), ("Secert", "yes")]
