"""Reads finished PDFs with tools that had no part in making them. Lengths are millimetres from the top left."""

import html
import re
import subprocess
from dataclasses import dataclass

import pikepdf
import pypdfium2

MM = 25.4 / 72


def _poppler(tool, *arguments):
    done = subprocess.run([tool, *map(str, arguments)], capture_output=True, encoding="utf-8", check=True)
    assert not done.stderr, done.stderr
    return done.stdout


def page_texts(path):
    """Each page's words in the order they were drawn, with single spaces between."""
    return [" ".join(page.split()) for page in _poppler("pdftotext", "-raw", path, "-").split("\f")[:-1]]


def text(path):
    return " ".join(page_texts(path))


@dataclass(frozen=True)
class Word:
    text: str
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


def page_words(path):
    pages = _poppler("pdftotext", "-bbox", path, "-").split("<page ")[1:]
    pattern = r'<word xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*?)</word>'
    return [
        [Word(html.unescape(word), *(float(n) * MM for n in box)) for *box, word in re.findall(pattern, page)]
        for page in pages
    ]


def page_sizes(path):
    with pikepdf.open(path) as pdf:
        return [tuple(round(float(n) * MM, 1) for n in list(page.MediaBox)[2:]) for page in pdf.pages]


def fonts(path):
    """The names of the fonts used, all of which must be embedded."""
    rows = [line.split() for line in _poppler("pdffonts", path).splitlines()[2:]]
    assert all(row[-5] == "yes" for row in rows)
    return {row[0].rpartition("+")[2] for row in rows}


def type_sizes(path):
    """For each size of type in points, the text set in it. pdfium gives a hyphen that ends a line as U+0002."""
    found = {}
    document = pypdfium2.PdfDocument(path)
    for page in document:
        characters = page.get_textpage()
        for index in range(characters.count_chars()):
            if (character := chr(pypdfium2.raw.FPDFText_GetUnicode(characters, index)).replace("\x02", "-")).strip():
                matrix = pypdfium2.raw.FS_MATRIX()
                pypdfium2.raw.FPDFText_GetMatrix(characters, index, matrix)
                size = pypdfium2.raw.FPDFText_GetFontSize(characters, index) * abs(complex(matrix.a, matrix.b))
                found[round(size, 1)] = found.get(round(size, 1), "") + character
    document.close()
    return found


def images(path, dpi=100):
    """Each page as a picture."""
    document = pypdfium2.PdfDocument(path)
    pictures = [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in document]
    document.close()
    return pictures
