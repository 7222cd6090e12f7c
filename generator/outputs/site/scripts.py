"""Joins the modules in templates/site/js into the scripts that pages load.

They are CommonJS modules, which need no parsing here: each is wrapped in a function for js/loader.js to run. A page
opened from disk may neither load ES modules nor fetch, so data travels as modules too.
"""

import json
import re
from typing import Any

from generator import bundled
from generator.diagnostics import Report
from generator.outputs.html.style import Style

# In every page's script. Search, previews, odds and throws load further scripts when they are first needed.
_PAGE_MODULES = (
    *("core", "wording", "addresses", "loading", "memory", "text", "figure-cell", "random", "portable", "features"),
    *("fit", "search", "marks", "previews", "cards", "odds", "throwing", "paper", "play", "languages"),
)
_PAGE_WORDS = (
    *("no-results", "result-count", "more-results", "open", "close", "not-loaded", "exactly"),
    *("updated", "reload", "stored", "stored-partly", "storing", "not-stored", "keep-stored"),
    *("stored-older", "older-rules"),
    *("decimal-mark", "percent"),
)
# A comment that has its lines to itself. No string in the bundled scripts has a line that looks like one.
_COMMENT = re.compile(r"^ *(//.*|/\*\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def compact_json(value: Any) -> str:
    """JSON that is safe inside a script element."""
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def module(name: str, source: str) -> str:
    return f'rulepress.define({compact_json(name)}, (module, exports, require) => {{\n"use strict";\n{source}\n}});\n'


def modules(style: Style, *names: str) -> str:
    """The files js/NAME.js, or the user's replacements for them."""
    return "".join(module(f"js/{name}.js", _source(style, f"site/js/{name}.js")) for name in names)


def _source(style: Style, path: str) -> str:
    """A bundled script without its comments, which are a third of its weight. A replacement is left as it is."""
    source = style.source(path)
    return source if path in dict(style.overrides) else _COMMENT.sub("", source)


def warn_of_missing_exports(style: Style, report: Report) -> None:
    """A replaced module that exports nothing breaks those that require it, and only a browser's console would say."""
    for name, source in style.overrides:
        ours = bundled.TEMPLATES / name
        is_module = name.startswith("site/js/") and ours.is_file() and "module.exports" in ours.read_text("utf-8")
        if is_module and "exports" not in source:
            message = f"the script {name} from --templates exports nothing, so the site's scripts will fail"
            report.warning(message, None, "Make your changes again in a copy of the bundled file, which is a module.")


def data_module(name: str, value: Any) -> str:
    """A module that scripts require as `data/NAME`. js/globals.d.ts gives each one's type."""
    return module(f"data/{name}", f"module.exports = {compact_json(value)};")


def page_script(style: Style, *starts: str) -> str:
    """The script that every page loads. It runs the modules named in `starts` once the page has been parsed."""
    words = {key: style.words.texts[key] for key in _PAGE_WORDS}
    start = " ".join(f'rulepress.require("js/{name}.js");' for name in starts)
    return "".join(
        (
            _source(style, "site/js/loader.js"),
            data_module("words", words),
            modules(style, *_PAGE_MODULES, *starts),
            f'addEventListener("DOMContentLoaded", () => {{ {start} }});\n',
        )
    )
