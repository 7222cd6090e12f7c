"""Every template can still be replaced, and is given what the docs said.

Each released template gets a probe, which writes a mark for every promised name that it finds defined.
"""

import re

import pytest

from tests import pdfs
from tests.released.frozen import GAME, KIT, TEMPLATES, promised, squashed
from tests.released.upgrading import MOVED, REMOVED, upgraded
from tests.support import rulepress, tree

DATA = promised("templates.yaml")
SHARED = {
    "print": DATA["every print template"],
    "pieces": DATA["every print template"] + DATA["every piece"],
    "blocks": DATA["every block"],
    "site": DATA["every site template"],
    "pages": DATA["every site template"] + DATA["every site page"],
    "macros": [],
}
# Style sheets and scripts that a site in the comic theme takes as they are.
COPIED = [
    name
    for name in sorted(tree(TEMPLATES))
    if name.startswith(("site/css/", "site/js/")) and not name.endswith(("variables.css", "classic.css"))
]
# A probe goes at the end of a template, or after the first of these that the template has.
OPENINGS = (
    r'<div class="piece front kind-.*>',
    r'<div class="piece.*>',
    r"<body.*>",
    r"{{ start\(\) }}",
    r"{% block content %}",
    r'<div class="card-body">',
)
BOX = '<div style="position:absolute;top:0;left:0;width:20mm;font:1pt/1 serif">{}</div>'


def expanded(names):
    for name in names:
        if isinstance(name, dict):
            yield from (f"{whole}.{part}" for whole, shape in name.items() for part in DATA[shape])
        else:
            yield name


# The name `true` is always defined, so its mark shows that the template was used.
NAMES = {
    template: ["true", *SHARED[group], *expanded(names)]
    for group in SHARED
    for template, names in DATA[group].items()
    if template not in REMOVED
}
NUMBERS = {template: number for number, template in enumerate([*NAMES, *COPIED])}


def mark(template, index=0):
    return f"zq{NUMBERS[template]}x{index}z"


def check(name, found):
    items, each, rest = name.partition("[]")
    if each:
        return f"{{% for item in {items} %}}{check('item' + rest, found)}{{% endfor %}}"
    return f"{{% if ({name}) is defined %}}{{% set _ = marks.append('{found}') %}}{{% endif %}}"


def with_probe(template, source):
    checks = "".join(check(name, mark(template, index)) for index, name in enumerate(NAMES[template]))
    probe = "{% set marks = [] %}" + checks + "{{ marks | unique | join(' ') }}"
    if template.endswith(".css"):
        return f'{source}\n.probe::before {{ content: "{probe}" }}\n'
    openings = (re.search(opening, source) for opening in OPENINGS)
    at = next((found.end() for found in openings if found), len(source))
    return source[:at] + BOX.format(probe) + source[at:]


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    """The marks in print and on the site. The game's kit holds something from every printed template."""
    folder = tmp_path_factory.mktemp("probed")
    templates, output = upgraded(TEMPLATES, folder / "templates"), folder / "output"
    for name in NAMES:
        (templates / name).write_text(with_probe(name, (TEMPLATES / name).read_text("utf-8")), "utf-8")
    for name in COPIED:
        line = f".{mark(name)} {{ color: red }}" if name.endswith(".css") else f'self.probe = "{mark(name)}";'
        (templates / MOVED.get(name, name)).write_text(f"{(TEMPLATES / name).read_text('utf-8')}\n{line}\n", "utf-8")
    rulepress("kit", GAME, *KIT, "--templates", templates, "-o", output / "kit")
    rulepress("build", GAME, "--only", "book,site", "--paper", "a4", "--templates", templates, "-o", output)
    texts = {
        "print": squashed("".join(map(pdfs.text, output.rglob("*.pdf")))),
        "site": "".join(data.decode() for name, data in tree(output).items() if name.endswith(("html", "css", "js"))),
    }
    return {medium: set(re.findall(r"zq\d+x\d+z", text)) for medium, text in texts.items()}


@pytest.mark.parametrize(
    ("medium", "template"),
    [(medium, name) for medium in ("print", "site") for name in NAMES if name.startswith((medium, "blocks"))],
)
def test_a_template_is_used_and_given_its_names(seen, medium, template):
    assert mark(template) in seen[medium], "The template was not used."
    assert [name for index, name in enumerate(NAMES[template]) if mark(template, index) not in seen[medium]] == []


def test_the_sites_style_sheets_and_scripts_can_be_replaced(seen):
    assert [name for name in COPIED if mark(name) not in seen["site"]] == []
