"""Prints a digest of the PDF of each of some random documents: `random_pages tuned|untuned FIRST_SEED LAST_SEED`."""

import hashlib
import random
import sys

from generator.model.look import bundled_fonts
from tests.printing.tools import typesetting_here

WORDS = (
    *("oil", "wick", "The", "keeper", "AVAST", "office", "3d6", "12", "reef,", "dusk.", "note:", "well-lit", "a/b"),
    *("(lamp)", "light\xadhouse", "no\xa0break", "café", "x\u0301", "→", "מגדל", "منارة", "🙂", "lamplighters" * 3),
)
SPACES = (" ",) * 12 + ("", "  ", "\n", "\t", "<br>")
TICK = '<input type="checkbox" name="tick" title="Tick">'
SIMPLE = ("p", "div", "td", "li", "em", "strong", "span", ".one", ".two", "p.one", "*", ":first-child", "#five")
ENDINGS = ("",) * 8 + (":last-child", ":not(.two)", ":has(+ p)", "::before", "::after", "::marker", "::first-line")
DECLARATIONS = (
    *("text-align:center", "text-align:right", "text-align:justify", "text-align-last:center", "text-indent:1.3em"),
    *("line-height:0.7", "line-height:normal", "font-size:1.17em", "font-weight:700", "font-style:italic"),
    *("font-family:Bangers", "font-family:Literata", "letter-spacing:0.1em", "word-spacing:3px", "color:#c21"),
    *("white-space:nowrap", "white-space:pre-wrap", "overflow-wrap:anywhere", "overflow-wrap:break-word"),
    *("word-break:break-all", "hyphens:auto", "hyphens:none", "text-transform:uppercase", "text-decoration:underline"),
    *("visibility:hidden", "vertical-align:super", "font-variant-ligatures:none", "direction:rtl", "opacity:0.5"),
    *("float:left;width:30%", "float:right", "clear:both", "position:relative;top:2px", "position:absolute"),
    *("display:block", "display:inline-block", "display:table-cell", "display:flex", "margin:3px 7px", "padding:2%"),
    *("border-style:solid", "border-left-width:4px", "border-inline-start:1px solid", "outline-style:dotted"),
    *("border-collapse:collapse", "box-sizing:border-box;width:calc(50% + 1em)", "margin-left:3vw", "display:grid"),
    *("background:#ddd", "border-radius:4px", "overflow:hidden;text-overflow:ellipsis", 'content:"see "'),
)
PAGE = '@page{size:90mm 120mm;margin:9mm;@bottom-center{content:counter(page)}}body{font:9pt "DejaVu Sans",emoji}'


def words(chance, depth=0):
    def piece():
        if depth < 2 and chance.random() < 0.12:
            return element(chance, chance.choice(("em", "strong", "span")), words(chance, depth + 1))
        return TICK if chance.random() < 0.01 else chance.choice(WORDS[: chance.choice((12, 12, 12, None))])

    return "".join(piece() + chance.choice(SPACES) for _ in range(chance.choice((1, 2, 5, 20))))


def element(chance, tag, inside):
    attribute = chance.choice(("", "", ' class="one"', ' class="two"', ' class="one two"', ' id="five"'))
    if chance.random() < 0.2:
        attribute += f' style="{chance.choice(DECLARATIONS[:-1])}"'
    return f"<{tag}{attribute}>{inside}</{tag}>"


def blocks(chance, depth=0):
    def cells():
        return "".join(element(chance, "td", words(chance)) for _ in range(2))

    kinds = (
        lambda: element(chance, "p", words(chance)),
        lambda: element(chance, "ul", element(chance, "li", words(chance)) * 2),
        lambda: element(chance, "table", f"<tr>{cells()}</tr>"),
        lambda: element(chance, "div", blocks(chance, depth + 1) if depth < 2 else words(chance)),
    )
    return "".join(chance.choices(kinds, (4, 1, 1, 2))[0]() for _ in range(chance.randint(1, 4)))


def rule(chance):
    above = (chance.choice(SIMPLE) + chance.choice((" ", " > ", " + ", " ~ ")) for _ in range(chance.randint(0, 2)))
    selector = f"{''.join(above)}{chance.choice(SIMPLE)}{chance.choice(ENDINGS)}"
    return f"body {selector}{{{';'.join(chance.sample(DECLARATIONS, 2))}}}"


def digest(typesetter, seed):
    chance = random.Random(seed)
    css = "".join(rule(chance) for _ in range(12))
    html = f'<!doctype html><html lang="en"><head><title>A</title><style>{css}</style></head><body>{blocks(chance)}'
    try:
        pages, _ = typesetter.lay_out(html, {}, forms=True)
        return hashlib.sha256(typesetter.write(pages, tagged=seed % 3 == 0)[0]).hexdigest()
    except Exception:  # WeasyPrint cannot set some of these.
        return "failed"


if __name__ == "__main__":
    with typesetting_here():
        from generator.pdf.typesetting import tuning

        if sys.argv[1] == "untuned":
            tuning.WRAPPERS.clear()
        from generator.pdf.typesetting.typesetter import Typesetter

        shared = Typesetter((PAGE,), bundled_fonts())
        for seed in range(int(sys.argv[2]), int(sys.argv[3]) + 1):
            print(seed, digest(shared, seed))
