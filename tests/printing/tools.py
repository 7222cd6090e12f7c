"""Makes decks quickly, and finds the cards and lines in a finished PDF. Lengths are millimetres from the top left."""

import contextlib
import csv
import io
import os
import threading
from dataclasses import dataclass
from unittest import mock

import pikepdf
from click.testing import CliRunner
from PIL import Image

from generator import cli
from generator.pdf.system import import_weasyprint
from generator.pipeline.runner import JobRunner
from tests import pdfs
from tests.support import write_game

POKER = (63.5, 88.9)
RED, GREEN, BLUE, YELLOW = (230, 0, 0), (0, 200, 0), (0, 0, 230), (240, 240, 0)


@contextlib.contextmanager
def typesetting_here():
    """The typesetter's environment variables must not reach the programs that other tests start."""
    with mock.patch.dict(os.environ):
        import_weasyprint()
        yield


def run(*arguments, status=0):
    """The real command, but with its jobs done in this process, which saves starting workers for every test."""
    one_at_a_time = threading.RLock()  # A build's threads would share this process's typesetter.

    def run_all(runner, jobs):
        with one_at_a_time:
            return [runner.run_here(job) for job in jobs]

    at_once = {"run_all": run_all, "warm_up": lambda runner, for_print=True: None}
    # A process has one typesetter, which a kit's threads must not use at once.
    one_thread = mock.patch("generator.outputs.kit.collating._THREADS", 1)
    with typesetting_here(), mock.patch.multiple(JobRunner, **at_once), one_thread:
        done = CliRunner().invoke(cli.rulepress, list(map(str, arguments)), catch_exceptions=False)
    assert status in (None, done.exit_code), done.output
    return done


def spreadsheet(rows):
    buffer = io.StringIO()
    writer = csv.DictWriter(buffer, list(dict.fromkeys(["name", "text", *(key for row in rows for key in row)])))
    writer.writeheader()
    writer.writerows(rows)
    return buffer.getvalue().encode()


def numbered(count, backs=False):
    """Cards whose fronts say F1, F2 and so on, and whose own backs say B1, B2."""
    return [{"name": "Card", "text": f"F{n}", **({"back": f"B{n}"} if backs else {})} for n in range(1, count + 1)]


def deck(folder, rows, *options, status=0):
    """The PDF that `deck` makes of the rows, and what it said on the way."""
    (folder / "cards.csv").write_bytes(spreadsheet(rows))
    done = run("deck", folder / "cards.csv", "-o", folder / "cards.pdf", *options, status=status)
    assert (folder / "cards.pdf").exists() == (status == 0)
    return folder / "cards.pdf", done.stderr


def game(folder, rows, files=None, settings=""):
    """A game called `trial`, with one deck, `cards`."""
    usual = {
        "kinds.yaml": "card: {name: Card}\n",
        "entries/card.csv": spreadsheet([{"id": f"c{n}", **row} for n, row in enumerate(rows)]),
        "prints.yaml": f"decks:\n  cards: {{name: Cards, entries: [card], {settings}}}\n",
    }
    return write_game(folder / "trial", usual | (files or {}))


def picture(colour, size=(900, 1200), kind="PNG"):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, kind)
    return buffer.getvalue()


def is_near(pixel, colour):
    return max(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 25


@dataclass(frozen=True)
class Placed:
    """A face on a page. `size` is as it is read, and `up` points to its top. Points are complex numbers, x + iy."""

    centre: complex
    size: tuple[float, float]
    up: complex
    words: tuple[str, ...] = ()

    def at(self, right, down):
        """The point that is that far from its centre, as it is read."""
        return self.centre + self.up * 1j * right - self.up * down

    def holds(self, point):
        offset = (point - self.centre) / (self.up * 1j)
        return abs(offset.real) <= self.size[0] / 2 and abs(offset.imag) <= self.size[1] / 2

    def corners(self, inset=0):
        across, down = self.size[0] / 2 - inset, self.size[1] / 2 - inset
        return [self.at(x * across, y * down) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


@dataclass(frozen=True)
class Stroke:
    start: complex
    end: complex
    dashed: bool

    @property
    def middle(self):
        return (self.start + self.end) / 2


@dataclass(frozen=True)
class Page:
    width: float
    height: float
    faces: list[Placed]
    strokes: list[Stroke]

    def cards(self, size=POKER):
        return [face for face in self.faces if abs(complex(*face.size) - complex(*size)) < 0.01]


def pages(path):
    with pikepdf.open(path) as pdf:
        return [_page(page, words) for page, words in zip(pdf.pages, pdfs.page_words(path), strict=True)]


def _page(page, words):
    width, height = (float(n) * pdfs.MM for n in list(page.MediaBox)[2:])
    states, faces, strokes, start = [(pikepdf.Matrix(), False)], [], [], 0j

    def point(x, y):
        x, y = states[-1][0].transform((float(x), float(y)))
        return complex(x * pdfs.MM, height - y * pdfs.MM)

    for operands, operator in pikepdf.parse_content_stream(page):
        match str(operator):
            case "q":
                states.append(states[-1])
            case "Q":
                states.pop()
            case "cm":
                states[-1] = pikepdf.Matrix(*map(float, operands)) @ states[-1][0], states[-1][1]
            case "d":
                states[-1] = states[-1][0], True
            case "m":
                start = point(*operands)
            case "l":
                strokes.append(Stroke(start, point(*operands), states[-1][1]))
            case "Do":
                left, bottom, right, top = page.Resources.XObject[operands[0]].BBox
                across, up = point(right, bottom) - point(left, bottom), point(left, top) - point(left, bottom)
                face = Placed(point(left, bottom) + (across + up) / 2, (abs(across), abs(up)), up / abs(up))
                inside = tuple(word.text for word in words if face.holds(complex(*word.centre)))
                faces.append(Placed(face.centre, face.size, face.up, inside))
    return Page(width, height, faces, strokes)


def turned_over(point, width, height, edge):
    """Where a point on one side of the paper is on the other, when it is turned about its long or short edge."""
    edge_is_upright = (height > width) == (edge == "long")
    return complex(width - point.real, point.imag) if edge_is_upright else complex(point.real, height - point.imag)


def colour_at(image, point, dpi=100):
    return image.getpixel((int(point.real / 25.4 * dpi), int(point.imag / 25.4 * dpi)))
