"""Reads a kit's PDFs."""

import pikepdf

from tests import pdfs


def squeezed(text):
    """Without the case and spacing that headings are given."""
    return "".join(text.lower().split())


def has(text, words):
    return squeezed(words) in squeezed(text)


def kind_of(text):
    marks = {
        "cover": "For the copy shop",
        "list": "Packing list",
        "sign": "A storm is coming. Players 4",
        "sign-up": "Waiting list",
        "zine": "Frontispiece",
        "slips": "this side up",
        "secrets": "Fold here",
        "sheet": "Who you are",
        "reference": "at a glance",
        "tides": "High water",
        "gm": "The boat never comes",
    }
    return next((kind for kind, mark in marks.items() if has(text, mark)), "book" if text else "")


def sheets_of(path):
    texts = pdfs.page_texts(path)
    return list(zip(texts[::2], texts[1::2], strict=True))


SLIP = (186, 42)


def extracted(path, numbers, to):
    with pikepdf.open(path) as pdf, pikepdf.new() as part:
        part.pages.extend(pdf.pages[number] for number in numbers)
        part.save(to)
    return to
