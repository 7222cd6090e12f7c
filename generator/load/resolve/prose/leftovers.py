"""One warning for all the markup of other programs that the chapters print as typed."""

import re
from collections.abc import Iterable, Iterator

from generator.diagnostics import Report, counted
from generator.load.resolve.prose.documents import Document
from generator.model.text import Element, Nodes
from generator.prose.marks import Fence

_MARKUP = re.compile(
    r"</[A-Za-z][\w-]{0,30}>|<[A-Za-z][\w-]{0,30}(?: +[\w:-]{1,30}=[^<>]{0,500}| ?/)>|<(?:div|span|p|li|center|hr)>"
    r"|\[/[a-z]{1,12}\]|<%.{1,200}?%>|\{%.{1,200}?%\}|\{@\w+ [^{}]{1,200}\}|@[A-Z]\w{1,20}\[|\$\[[^\[\]]{1,80}\]"
    r"|\$\$[^$]{1,500}\$\$|\\[a-z]{2,20}\{|\\(?:newpage|clearpage|page|column)\b|--8<--"
    r'|^(?::::+|!!!|\?\?\?\+?) ?\{?[a-z.]+|^=== "|^\}\}$|\{[.#][a-z][\w .#=-]{1,80}\}'
)
_PLUG_IN = re.compile(r"dataview(?:js)?|mermaid|leaflet|tasks|query|button|encounter(?:-table)?|base|ad-[\w-]+")


def warn_of_leftovers(documents: Iterable[Document], report: Report) -> None:
    found = [(document, typed) for document in documents for typed in _leftovers(document.nodes)]
    if found:
        document, first = found[0]
        examples = ", ".join(f"`{typed[:30]}`" for typed in list(dict.fromkeys(typed for _, typed in found))[:3])
        message = f"another program's markup prints as typed in {counted(len(found), 'place')}, such as {examples}"
        hint = "This is the first. Rewrite each in Markdown, or put it in `backticks` if it is meant as text."
        report.warning(message, document.source.find(first), hint)


def _leftovers(nodes: Nodes) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, str):
            yield from _MARKUP.findall(node)
        elif isinstance(node, Fence) and _PLUG_IN.fullmatch(node.name):
            yield node.name
        elif not (isinstance(node, Element) and node.tag in ("code", "pre")):
            yield from _leftovers(node.children)
