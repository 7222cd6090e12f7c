"""One fold of a one-sided sheet shuts every slip on it, whichever command, layout and paper made the sheet."""

import pytest
from PIL import ImageStat

from tests import pdfs
from tests.kit.games import SECRETS, crewed
from tests.printing.tools import pages, run

KIT = "kit: {player: [{print: secrets, deal: true}], extras: {sign: never, sign-up: never, tents: never, zine: never}}"
SLIP = (186, 42)
DPI = 60


def reflected(point, crease):
    along = (crease.end - crease.start) / abs(crease.end - crease.start)
    return crease.start + along * ((point - crease.start) / along).conjugate()


def brightness(picture, point):
    x, y = (round(mm * DPI / 25.4) for mm in (point.real, point.imag))
    return ImageStat.Stat(picture.crop((x - 4, y - 4, x + 4, y + 4))).mean[0]


@pytest.mark.parametrize(
    ("command", "paper", "options"),
    [
        ("kit", "a4", ("--layout", "fronts")),
        ("kit", "a3", ("--layout", "fold")),
        ("build", "letter", ("--layout", "fold", "--ink", "low")),
        ("build", "160x230mm", ("--layout", "fronts")),
    ],
)
def test_one_fold_puts_the_screen_over_every_secret_and_leaves_the_names(lighthouse, command, paper, options):
    crewed(lighthouse, KIT)
    output = lighthouse.parent / "out"
    asked = ("--tables", 1, "--players", 3) if command == "kit" else ("--only", "handouts")
    run(command, lighthouse, *asked, "--paper", paper, *options, "-o", output)
    (path,) = output.glob("*/kit/paper-*.pdf" if command == "kit" else "*/handouts/secrets-*.pdf")
    page, words, picture = pages(path)[-1], pdfs.page_words(path)[-1], pdfs.images(path, DPI)[-1].convert("L")
    (crease,) = (stroke for stroke in page.strokes if stroke.dashed)
    assert len(page.cards(SLIP)) == len(SECRETS)

    secret_words = {word for secret in SECRETS.values() for word in secret.split()} - {"the"}
    secrets = [complex(*word.centre) for word in words if word.text in secret_words]
    assert len(secrets) == len(secret_words)
    assert all(brightness(picture, reflected(point, crease)) < 170 for point in secrets)

    names = [complex(word.right, word.top) for word in words if word.text in SECRETS]
    assert len(names) == len(SECRETS)
    assert all(reflected(point, crease).real > page.width for point in names), "The folded paper hides a name."
    assert "Fold the whole sheet" in pdfs.page_texts(path)[-1]
