"""Reading HTML. Nearly all of ours needs none of HTML's corrections, and expat reads that many times as fast."""

import re
from io import StringIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring

import tinyhtml5
from tinyhtml5 import inputstream

_START, _END = re.compile(r"<body(?: [^<>]*)?>"), re.compile(r"</body>\s*</html>\s*\Z|\Z")
_ATTRIBUTES = r'(?: (?!xmlns)[a-z][a-z-]*="[^"<\t\n]*")*'
# In HTML, what a style or a text area holds is not markup.
_TAGS = (
    *(r"/[a-z1-6]+>", rf"(?!style|textarea)[a-z1-6]+{_ATTRIBUTES}>"),
    *(r"style>[^<&]*</style>", rf"textarea{_ATTRIBUTES}></textarea>"),
)
# Whatever may not mean the same in XML.
_UNUSUAL = re.compile(rf"\r|&(?!(?:#34|#39|amp|gt|lt|nbsp|quot);)|<(?!{'|'.join(_TAGS)})")
_VOID = re.compile(rf"(<(?:br|hr|img|input){_ATTRIBUTES})>")

_INLINE = {"a", "b", "br", "code", "em", "i", "img", "input", "s", "small", "span", "strong", "sub", "sup", "textarea"}
_LINES = {"p", "h1", "h2", "h3", "h4", "h5", "h6"}
_GROUPS = {"blockquote", "div", "figcaption", "figure", "section"}
_ANYTHING = _INLINE | _LINES | _GROUPS | {"hr", "ol", "style", "table", "ul"}
_TABLE_PARTS = {"table": {"thead", "tbody"}, "thead": {"tr"}, "tbody": {"tr"}, "tr": {"th", "td"}}
# What each may hold, without HTML closing it early or moving the child elsewhere.
_HOLDS = {
    **dict.fromkeys(_INLINE | _LINES, _INLINE),
    **dict.fromkeys(_GROUPS | {"body", "li", "td", "th"}, _ANYTHING),
    **dict.fromkeys(("ol", "ul"), _ANYTHING | {"li"}),
    **_TABLE_PARTS,
}


class _Patterns(dict[tuple[Any, bool], re.Pattern[str]]):
    """tinyhtml5 files each pattern under the wrong key, and so makes it again for every word of markup."""

    def __missing__(self, key: tuple[Any, bool]) -> re.Pattern[str]:
        characters, is_opposite = key
        self[key] = re.compile(f"[{'' if is_opposite else '^'}{re.escape(''.join(characters))}]+")
        return self[key]


def _needs_no_correction(body: Element) -> bool:
    for parent in body.iter():
        if not all(child.tag in _HOLDS[parent.tag] for child in parent):
            return False
        texts = (parent.text, *(child.tail for child in parent)) if parent.tag in _TABLE_PARTS else ()
        if any(text and text.strip(" \n") for text in texts):
            return False
    return body.find(".//a//a") is None


def plain_body(markup: str) -> Element | None:
    """A body that holds this markup, or None if HTML and XML might read it differently."""
    if _UNUSUAL.search(markup):
        return None
    closed = _VOID.sub(r"\1/>", markup).replace("&nbsp;", "\xa0")
    try:
        body = fromstring(f"<body>{closed}</body>")
    except (ParseError, UnicodeError):
        return None
    return body if _needs_no_correction(body) else None


def parse(source: Any, usual: Any = tinyhtml5.parse, **options: Any) -> Any:
    """The same tree as tinyhtml5 gives. That reads the head, and any body that is not plain."""
    if not isinstance(source, StringIO):
        return usual(source, **options)
    text = source.read()
    start, end = _START.search(text), _END.search(text, len(text) - 50)
    if start and end and (read := plain_body(text[start.end() : end.start()])) is not None and len(read):
        # A line break holds the place. It is the body's only child unless what comes before is out of the ordinary.
        root = usual(f"{text[: start.end()]}<br>{end[0]}", **options)
        body = root[-1]
        if body.tag == "body" and not body.text and [child.tag for child in body] == ["br"]:
            read[-1].tail = (read[-1].tail or "") + (body[0].tail or "") or None
            body.text, body[:] = read.text, read
            return root
    return usual(text, **options)


QUICKER = ((tinyhtml5, "parse", parse), (inputstream, "characters_until_regex", _Patterns()))
