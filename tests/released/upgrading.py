"""The changelog's upgrade steps for a folder of templates, applied to a copy of a frozen one."""

import shutil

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
