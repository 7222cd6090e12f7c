"""Makes the pictures in docs/images from real output. Run it as `python docs/pictures.py [NAME...]`."""

import csv
import io
import re
import shutil
import subprocess
import sys
import tempfile
from itertools import islice
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps
from playwright.sync_api import sync_playwright

from generator import bundled
from generator.pdf.finishing.raster import page_images

IMAGES = Path(__file__).parent / "images"
BODY_FONT = bundled.FONTS / "AtkinsonHyperlegibleNext-Regular.ttf"
# The hero is drawn at twice its size, so that turned edges come out smooth.
HERO, HERO_WIDTH = (3200, 1600), 1600
NIGHT, RAYS, TABLE = "#191a33", "#212347", "#d9dbe3"
# The cards of each hand, from the bottom one up, as a deck and a row of its quantities.csv.
HANDS = {
    "power-grab": [("powers", 0), ("powers", 10), ("powers", 28)],
    "super-action-now": [("moves", 3), ("powers", 0), ("swag", 0)],
}


def rulepress(*arguments: object) -> None:
    subprocess.run([sys.executable, "-m", "generator", *map(str, arguments)], check=True, stdout=subprocess.DEVNULL)


def pages(path: Path, dpi: float, count: int = 1) -> list[Image.Image]:
    return list(islice(page_images(path.read_bytes(), dpi), count))


def save(image: Image.Image, name: str) -> None:
    palette = image.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    palette.save(IMAGES / name, optimize=True)
    print(f"{name}: {image.width} × {image.height}, {(IMAGES / name).stat().st_size // 1000} kB")


def side_by_side(sheets: list[Image.Image], gap: int = 10) -> Image.Image:
    size = sum(sheet.width + gap for sheet in sheets) + gap, max(sheet.height for sheet in sheets) + 2 * gap
    table, left = Image.new("RGB", size, TABLE), gap
    for sheet in sheets:
        table.paste(sheet, (left, (size[1] - sheet.height) // 2))
        left += sheet.width + gap
    return table


def layouts(folder: Path) -> None:
    for layout, sides in (("duplex", 2), ("fronts", 1), ("fold", 1)):
        rulepress("build", "power-grab", "--only", "decks", "--paper", "a4", "--layout", layout, "-o", folder)
        sheets = pages(folder / "power-grab/decks/powers-a4.pdf", 90, sides)
        save(side_by_side([sheet.reduce(3) for sheet in sheets]), f"layout-{layout}.png")


def gallery(folder: Path) -> None:
    """The bundled layouts, each at the same scale."""
    rulepress("export", Path(__file__).parent.parent / "tests/data/gallery", "--to", "png", "-o", folder)
    places = {"trading-card": (480, 640), "spell": (1320, 640), "item": (2160, 640), "creature": (3040, 830)}
    places |= {"playing-card": (480, 1800), "tile": (2160, 1800)}
    table = Image.new("RGB", (3560, 2440), TABLE)
    for name, (across, down) in places.items():
        for number, path in enumerate(sorted((folder / "gallery/png" / name).glob("0*.png"))):
            card, step = Image.open(path).convert("RGBA"), 840 if name == "playing-card" else 880
            shape = card.getchannel("A")
            if name != "tile":
                shape = Image.new("L", card.size)
                ImageDraw.Draw(shape).rounded_rectangle((0, 0, *card.size), 36, 255)
            lower = 150 if name == "tile" else 0
            table.paste(card, (across + number * step - card.width // 2, down + lower - card.height // 2), shape)
    credit = "Icons from game-icons.net, CC BY 3.0, by " + ", ".join(artists(folder / "gallery/png"))
    ImageDraw.Draw(table).text((1780, 2390), credit, "#56535f", ImageFont.truetype(BODY_FONT, 40), anchor="mm")
    save(table.resize((1335, 915), Image.Resampling.LANCZOS), "layouts.png")


def artists(folder: Path) -> list[str]:
    notices = " ".join(path.read_text("utf-8") for path in folder.rglob("NOTICE.txt"))
    return sorted({name for names in re.findall(r"Icons by (.+?), game-icons", notices) for name in names.split(", ")})


def calibration(folder: Path) -> None:
    """The test sheet against a light, as if the back had printed 2 mm to the left and 1 mm low."""
    rulepress("calibrate", "-o", folder / "calibration.pdf")
    front, back = pages(folder / "calibration.pdf", 254, 2)
    through = ImageOps.colorize(ImageOps.mirror(front).convert("L"), "#e8735a", "white")
    seen = ImageChops.multiply(through, ImageChops.offset(back, -20, 10))
    save(side_by_side([seen.crop((130, 760, 1970, 2170)).reduce(2)]), "calibration.png")


def themes(folder: Path) -> None:
    sheet = folder / "one.csv"
    sheet.write_text(
        "name,type,cost,icon,text\nSound the Horn,Move,3,hunting-horn,One ship turns away from the rocks.\n"
    )
    cards = []
    for theme in ("comic", "classic", "plain"):
        rulepress("deck", sheet, "--theme", theme, "--title", "Last Light", "-o", folder / "one.pdf")
        front, back = pages(folder / "one.pdf", 254, 2)
        cards += [front.crop((98, 152, 733, 1041)).reduce(3), back.crop((1368, 152, 2003, 1041)).reduce(3)]
    save(side_by_side(cards), "themes.png")


def illustrated(folder: Path) -> None:
    rulepress("book", Path(__file__).parent.parent / "tests/data/illustrated", "-o", folder / "book.pdf")
    save(side_by_side(pages(folder / "book.pdf", 110, 5)[3:]), "illustrated.png")


def dice(folder: Path) -> None:
    game = IMAGES.parents[1] / "tests/data/dice-box"
    rulepress("export", game, "--to", "png", "-o", folder)
    nets = [next((folder / "dice-box/png" / name).glob("0*.png")) for name in ("paper-battle", "weather")]
    save(side_by_side([Image.open(net).reduce(3) for net in nets]), "fold-up-dice.png")


def lay(table: Image.Image, piece: Image.Image, centre: tuple[float, float], turn: float, radius: int = 0) -> None:
    """Put a card or sheet on the table, with its shadow."""
    shape = Image.new("L", piece.size)
    ImageDraw.Draw(shape).rounded_rectangle((0, 0, piece.width - 1, piece.height - 1), radius, fill=255)
    piece = piece.convert("RGBA")
    piece.putalpha(shape)
    piece = ImageOps.expand(piece, 50).rotate(turn, Image.Resampling.BICUBIC, expand=True)
    left, top = round(centre[0] - piece.width / 2), round(centre[1] - piece.height / 2)
    shadow = piece.getchannel("A").filter(ImageFilter.GaussianBlur(12)).point(lambda level: level * 0.5)
    table.paste("#05050f", (left + 4, top + 10), shadow)
    table.paste(piece, (left, top), piece)


def hand(folder: Path, game: str) -> list[Image.Image]:
    """A back, then the fronts."""
    decks = dict.fromkeys(deck for deck, _ in HANDS[game])
    rulepress("export", game, "--to", "png", "-o", folder, *(f"--deck={deck}" for deck in decks))
    paths = []
    for deck, number in HANDS[game]:
        exported = folder / game / "png" / deck
        row = list(csv.DictReader((exported / "quantities.csv").read_text("utf-8-sig").splitlines()))[number]
        paths += [exported / row[side] for side in (("front",) if paths else ("back", "front"))]
    return [Image.open(path).resize((490, 686), Image.Resampling.LANCZOS) for path in paths]


def credit(folder: Path) -> str:
    notices = " ".join(path.read_text("utf-8") for path in sorted(folder.glob("*/png/*/NOTICE.txt")))
    games = dict.fromkeys(re.findall(r"^(.+? by .+?\w\w)\. ", notices, re.MULTILINE))
    artists = {name for names in re.findall(r"Icons by (.+?), game-icons", notices) for name in names.split(", ")}
    titles = " and ".join(game for game in games if not game.startswith("Icons"))
    return f"Unofficial editions of {titles}. Icons by {', '.join(sorted(artists))}, game-icons.net, CC BY 3.0."


def changes(folder: Path) -> None:
    old = Path(__file__).parent.parent / "tests/data/tide-and-cinder"
    new = shutil.copytree(old, folder / "playtest" / old.name)
    old = shutil.copytree(old, folder / "earlier" / old.name)
    edits = [
        (old / "game.yaml", "tagline:", "version: 0.3\ntagline:"),
        (new / "game.yaml", "tagline:", "version: 0.4\ntagline:"),
        (new / "game.yaml", "hand: 5", "hand: 6"),
        (new / "entries/unit.yaml", "attack: 4", "attack: 5"),
        (new / "entries/unit.yaml", "Pay :ember: to roll one more", "Pay :ember: or discard a card to roll one more"),
        (new / "entries/unit.yaml", "copies: 10", "copies: 9"),
        (
            new / "entries/omen.csv",
            "The Beacon,7,cinder,lighthouse",
            "The Last Light,7,cinder,lighthouse\nThe Gull,2,tide,seagull",
        ),
    ]
    for path, before, after in edits:
        path.write_text(path.read_text("utf-8").replace(before, after, 1), "utf-8")
    rulepress("changes", new, "--since", old, "--paper", "a4", "-o", folder)
    sheets = [pages(folder / new.name / f"changes/{name}-a4.pdf", 85)[0] for name in ("handout", "cards")]
    save(side_by_side([sheet.crop((0, 0, sheet.width, round(sheet.height * 0.68))) for sheet in sheets]), "changes.png")


def hero(folder: Path) -> None:
    table, (width, height) = Image.new("RGB", HERO, NIGHT), HERO
    draw = ImageDraw.Draw(table)
    for start in range(0, 360, 15):
        draw.pieslice(
            (width / 2 - width, height / 2 - width, width / 2 + width, height / 2 + width), start, start + 7.5, RAYS
        )
    rulepress("build", "power-grab", "--only", "handouts", "--paper", "a4", "-o", folder)
    (sheet,) = pages(folder / "power-grab/handouts/quick-reference-a4.pdf", 122)
    lay(table, sheet, (width / 2, 775), 0, 6)
    # Across from the outer edge, down, and the turn, for each card of the left hand. The right hand mirrors it.
    places = ((325, 430, 8), (795, 410, -3), (315, 1130, 4), (800, 1120, -4))
    for game, side in zip(HANDS, (1, -1), strict=True):
        for card, (across, down, turn) in zip(hand(folder, game), places, strict=True):
            lay(table, card, (across * side % width, down), turn * side, 26)
    draw.text((width / 2, height - 45), credit(folder), "#aeb1d0", ImageFont.truetype(BODY_FONT, 25), anchor="mm")
    save(table.resize((HERO_WIDTH, height * HERO_WIDTH // width), Image.Resampling.LANCZOS), "hero.png")


def book(folder: Path) -> None:
    """The spread on which a chapter opens."""
    rulepress("book", bundled.GAMES / "power-grab", "--size", "a5", "-o", folder / "book.pdf")
    with pypdfium2.PdfDocument(folder / "book.pdf") as pdf:
        opener = next(mark for mark in pdf.get_toc() if mark.get_title() == "Grab That Power!")
        right = (opener.get_dest().get_index() + 1) // 2 * 2
    save(side_by_side(pages(folder / "book.pdf", 120, right + 1)[-2:], 4), "book.png")


def manuscript(folder: Path) -> None:
    """The spread on which a bestiary opens, from a file written for another program and with no settings."""
    rulepress("book", IMAGES.parents[1] / "tests/data/manuscripts/tidecaller.md", "-o", folder / "book.pdf")
    with pypdfium2.PdfDocument(folder / "book.pdf") as pdf:
        opener = next(mark for mark in pdf.get_toc() if mark.get_title() == "Things That Answer")
        right = (opener.get_dest().get_index() + 1) // 2 * 2
    save(side_by_side(pages(folder / "book.pdf", 90, right + 1)[-2:], 4), "manuscript.png")


def site(folder: Path) -> None:
    rulepress("build", "super-action-now", "--only", "handouts,site", "-o", folder)
    screens = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        for name, keys in (("index", "/twist costs"), ("index", "/can I swap my drive\n"), ("downloads", "")):
            page = browser.new_page(viewport={"width": 360, "height": 720}, locale="en-GB")
            page.goto((folder / f"super-action-now/{name}.html").as_uri())
            page.keyboard.type(keys)
            page.wait_for_timeout(2000)
            screens.append(Image.open(io.BytesIO(page.screenshot())))
    save(side_by_side(screens), "site.png")


def rolling(folder: Path) -> None:
    rulepress("build", "super-action-now", "--only", "site", "-o", folder)
    screens = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = browser.new_page(viewport={"width": 360, "height": 720}, reduced_motion="reduce")
        page.goto(f"{folder.as_uri()}/super-action-now/entries/character/doreen.html?tick=traits.just-disappointed")
        page.locator(".throw").click()
        page.locator(".thrown").wait_for()
        for part in (".ticking", ".thrown", ".comparison"):
            page.locator(part).evaluate("(part) => part.scrollIntoView()")
            screens.append(Image.open(io.BytesIO(page.screenshot())))
    save(side_by_side(screens), "rolling.png")


def board_game(folder: Path) -> None:
    """The third starter's pieces and a page of its rulebook."""
    rulepress("new", game := folder / "honey-run", "--starter", "board")
    rulepress("export", game, "--to", "png", "-o", folder / "out")
    rulepress("build", game, "--only", "book", "--paper", "a4", "-o", folder / "out")
    made, table = folder / "out/honey-run", Image.new("RGB", (7300, 3900), TABLE)
    places = [("meadow", 0, 100, 100), ("mat", 0, 160, 2880), ("starting", 0, 2330, 100), ("market", 0, 3140, 100)]
    places += [("market", 7, 3950, 100), ("market", 10, 2330, 1230), ("orders", 3, 3400, 1230)]
    places += [("orders", 5, 3400, 2100), ("flowers", 0, 2350, 2450), ("flowers/backs", 0, 2670, 2450)]
    places += [("bees", number, 2350 + 260 * number, 2950) for number in range(4)]
    for name, number, left, top in places:
        piece = Image.open(sorted((made / "png" / name).glob("*.png"))[number]).convert("RGBA")
        table.paste(piece, (left, top), piece)
    table.paste(pages(made / "rulebook-a4.pdf", 290, 3)[2], (4800, 100))
    # A palette would put bands in the gradients.
    table.resize((1460, 780), Image.Resampling.LANCZOS).save(IMAGES / "board-game.png", optimize=True)
    print("Icons by", ", ".join(artists(made / "png")))


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    cards_and_site = (hero, gallery, layouts, board_game, calibration, themes, site, rolling, dice)
    with tempfile.TemporaryDirectory() as scratch:
        for make in (*cards_and_site, book, manuscript, illustrated, changes):
            if make.__name__ in sys.argv[1:] or not sys.argv[1:]:
                make(Path(scratch))
