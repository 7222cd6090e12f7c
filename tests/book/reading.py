"""Reads a finished book as an editor would."""

import ctypes
import re

import pikepdf
import pypdfium2

from tests import pdfs

# In "6.†" the link is the mark, and the number is part of the sentence.
PAGE_NUMBER = re.compile(r"(?:p\.\s?)?(\d+)[^\w†‡]*")


def printed_numbers(path):
    """For each link whose text is a page number: its target, that number, the target's page, and its own page."""
    found = []
    with pikepdf.open(path) as pdf:
        numbers = {page.objgen: number for number, page in enumerate(pdf.pages, 1)}
        targets = {name: numbers[place[0].objgen] for name, place in pikepdf.NameTree(pdf.Root.Names.Dests).items()}
        for own, (page, words) in enumerate(zip(pdf.pages, pdfs.page_words(path), strict=True), 1):
            for link in (link for link in page.get("/Annots", []) if "/Dest" in link):
                xs, ys = ([float(n) * pdfs.MM for n in list(link.Rect)[axis::2]] for axis in (0, 1))
                x, y = max(xs) - 0.6, float(page.MediaBox[3]) * pdfs.MM - sum(ys) / 2
                under = [word.text for word in words if word.left < x < word.right and word.top < y < word.bottom]
                true = targets[str(link.Dest)]
                if 1.4 < max(xs) - min(xs) < 9 and under and (number := PAGE_NUMBER.fullmatch(under[0])):
                    found.append((str(link.Dest), int(number[1]), true, own))
    return found


def page_with(path, words):
    """The number of the first page that has them."""
    return next(number for number, text in enumerate(pdfs.page_texts(path), 1) if words.lower() in text.lower())


def bold_numbers(path, number):
    """Those on one page, in the order that they were drawn."""
    with pypdfium2.PdfDocument(path) as document:
        characters, font, text = document[number - 1].get_textpage(), ctypes.create_string_buffer(256), ""
        for index in range(characters.count_chars()):
            pypdfium2.raw.FPDFText_GetFontInfo(characters, index, font, len(font), ctypes.c_int())
            text += chr(pypdfium2.raw.FPDFText_GetUnicode(characters, index)) if b"Bold" in font.value else " "
    return re.findall(r"\d+", text)


def overlapping(words):
    """Pairs of words that are printed over each other."""
    return [
        (one.text, other.text)
        for number, one in enumerate(words)
        for other in words[number + 1 :]
        if min(one.right, other.right) - max(one.left, other.left) > 0.5 and abs(one.centre[1] - other.centre[1]) < 1.5
    ]
