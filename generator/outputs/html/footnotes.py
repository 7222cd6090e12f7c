"""Numbers the footnotes of a book's section or a handout, and puts them in a form that WeasyPrint can set.

WeasyPrint cannot split a footnote or set one inside another, and would put a heading's mark into its bookmark.
"""

import re
from collections.abc import Iterator

from generator.model.languages import RIGHT_TO_LEFT_LETTER
from generator.model.text import CITED_AGAIN, HEADING_NOTES
from generator.outputs.html.fragments import Tag

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# A note of more lines than this may run on to the next page.
_MOST_UNBROKEN_LINES = 6


class Footnotes:
    """Arranges the elements of class `footnote`, whose `data-note` is the same wherever their words are.

    `line` is about how many letters fill a line at the foot of the page. `printed` has the `data-note` of each earlier
    note by its number, and is added to.
    """

    def __init__(self, line: int, printed: dict[int, str]) -> None:
        self._line = line
        self._printed = printed
        self._numbers = {key: str(number) for number, key in printed.items()}
        self._heading: Tag | None = None

    def arrange(self, parent: Tag, marks: Tag | None = None, after: list[Tag] | None = None) -> None:
        """Number the notes in `parent`, in place.

        `marks` is a heading that takes their marks. If `parent` is part of a note, `after` collects the notes in it.
        """
        children, parent.children = parent.children, []
        for child in children:
            if isinstance(child, str):
                parent.children.append(child)
            elif "data-note" in child.attributes:
                self._place(child, parent, marks, after)
            elif CITED_AGAIN in child.classes:
                for note in child.children:
                    if isinstance(note, Tag):
                        self._place(note, parent, marks, after, is_repeat=True)
            else:
                self._heading = child if child.name in _HEADINGS else self._heading
                self.arrange(child, self._heading if HEADING_NOTES in child.classes else marks, after)
                if child.name == "p" and [_has_class(one, HEADING_NOTES) for one in child.children] == [True]:
                    child.attributes["class"] = "only-notes"
                parent.children.append(child)

    def _place(
        self, note: Tag, parent: Tag, marks: Tag | None, after: list[Tag] | None, is_repeat: bool = False
    ) -> None:
        """Add a note and its mark to `parent`, or just the mark if the note has been printed already."""
        key = note.attributes.pop("data-note")
        pieces: list[Tag] = []
        if not is_repeat or key not in self._numbers:
            count = max(self._printed, default=0) + 1
            self._printed[count] = key
            number = self._numbers[key] = str(count)
            inner: list[Tag] = []
            self.arrange(note, after=inner)
            pieces = [*self._pieces(note, number), *inner]
        number = self._numbers[key]
        holder = marks or parent
        follows_a_mark = any(_has_class(one, "footnote", "footnote-mark") for one in holder.children[-1:])
        shown = f",{number}" if follows_a_mark else number
        if pieces and marks is None and after is None:
            pieces[0].attributes["data-mark"] = shown
        else:
            holder.children.append(Tag("span", {"class": "footnote-mark", "data-mark": shown}))
        if after is None:
            parent.children += pieces
        else:
            after += pieces

    def _pieces(self, note: Tag, number: str) -> list[Tag]:
        """The note whole, or as several that follow one another with one number, so that a page may end between."""
        lines = len(note.text) / self._line + len(list(note.find_all("br")))
        if lines <= _MOST_UNBROKEN_LINES:
            parts, classes = [note.children], "footnote"
        elif RIGHT_TO_LEFT_LETTER.search(note.text):
            # Such pieces cannot share a line, so they are made longer. A space at the end of one would be misplaced.
            parts, classes = [_trimmed(part) for part in _split(note.children, self._line * 4)], "footnote"
        else:
            parts, classes = list(_split(note.children, self._line * 2)), "footnote piece"
        pieces = [Tag("span", {"class": classes, "data-mark": "", "data-label": ""}, part) for part in parts]
        pieces[0].attributes["data-label"] = f"{number}. "
        if "piece" in pieces[-1].classes:
            pieces[-1].children.append(Tag("br"))
        return pieces


def _has_class(part: Tag | str, *names: str) -> bool:
    return isinstance(part, Tag) and any(name in part.classes for name in names)


def _trimmed(children: list[Tag | str]) -> list[Tag | str]:
    """Inline content without the space at its end."""
    if not children:
        return children
    *rest, last = children
    return [*rest, last.rstrip() if isinstance(last, str) else Tag(last.name, last.attributes, _trimmed(last.children))]


def _split(children: list[Tag | str], letters: int) -> Iterator[list[Tag | str]]:
    """Divide inline content at its line breaks, and at a space after every so many letters."""
    part: list[Tag | str] = []
    length = 0
    for word in _words(children):
        text = word if isinstance(word, str) else word.text
        part.append(word)
        length += len(text)
        at_break = isinstance(word, Tag) and word.name == "br"
        # Chinese and Japanese have no spaces.
        if at_break or (length >= letters and text[-1:].isspace()) or length >= 2 * letters:
            yield part
            part, length = [], 0
    if part:
        yield part


def _words(children: list[Tag | str]) -> Iterator[Tag | str]:
    """Each word with the space after it, in a copy of any plain emphasis round it. Other elements stay whole."""
    for child in children:
        if isinstance(child, str):
            yield from re.findall(r"\S{1,40}\s*|\s+", child)
        elif child.children and not child.attributes:
            yield from (Tag(child.name, {}, [word]) for word in _words(child.children))
        else:
            yield child
