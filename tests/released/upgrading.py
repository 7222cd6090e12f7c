"""The changelog's upgrade steps for a game and for a folder of templates, applied to copies of the frozen ones."""

import shutil

from tests.support import edit

# The whole book and its index are now made only from the templates in print/book/.
REMOVED = ("print/book.html", "print/book-index.html")
MOVED = {
    old: f"themes/{theme}/{medium}.css"
    for theme in ("classic", "comic")
    for old, medium in ((f"themes/{theme}.css", "print"), (f"site/css/{theme}.css", "site"))
}


def upgraded(templates, to):
    shutil.copytree(templates, to)
    for name in REMOVED:
        (to / name).unlink(missing_ok=True)
    for old, new in MOVED.items():
        if (to / old).exists():
            (to / new).parent.mkdir(parents=True, exist_ok=True)
            (to / old).rename(to / new)
    return to


def with_secret_prints_published(game, folder):
    """The first game's slips and filled sheet that show secret fields keep their paths once they say so."""
    copy = shutil.copytree(game, folder / game.name)
    for name in ("licence", "confessions", "rivals"):
        edit(copy / "prints.yaml", f"\n  {name}:\n", f"\n  {name}:\n    audience: players\n")
    return copy
