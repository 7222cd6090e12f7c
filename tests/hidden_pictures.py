"""Pictures that hide a word in the ways that cameras and drawing programs do, and a search for it in published bytes.

name, data = hiding("xyzzy", random.Random(seed))
assert not holds(published, "xyzzy")
"""

import base64
import contextlib
import io
import re

from PIL import Image, PngImagePlugin

SHOWN = "Harbour"
_SIZE = (900, 600)
_SVG = """<?xml version="1.0"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
  xmlns:editor="http://example.invalid/editor" width="300" height="200" viewBox="0 0 300 200">
<rect width="300" height="200" fill="#ffffff"/>{}<rect x="100" y="120" width="190" height="60" fill="#0000e6"/>
<text x="110" y="60" font-size="20">Harbour</text></svg>"""
_TEXT = '<text x="105" y="100" font-size="12" {}>WORD</text>'
_IN_SVG = {
    "hidden layer": f'<g style="display:none">{_TEXT.format("")}</g>',
    "hidden class": "<style>.a{display:none}</style>" + _TEXT.format('class="a"'),
    "visibility": _TEXT.format('visibility="hidden"'),
    "no opacity": f'<g opacity="0">{_TEXT.format("")}</g>',
    "no fill": _TEXT.format('fill="none"'),
    "clear fill": _TEXT.format('fill="rgba(0,0,0,0)"'),
    "white on white": _TEXT.format('fill="white"'),
    "off the page": _TEXT.format('transform="translate(400)"'),
    "runs off the page": '<text x="240" y="20" font-size="12">The long way round WORD</text>',
    "covered": _TEXT.format('transform="translate(0 50)"'),
    "clipped": '<clipPath id="c"><rect width="9" height="9"/></clipPath>' + _TEXT.format('clip-path="url(#c)"'),
    "masked": '<mask id="m"><rect width="9" height="9" fill="#fff"/></mask>' + _TEXT.format('mask="url(#m)"'),
    "tiny": _TEXT.format('transform="scale(0.0001)"'),
    "hidden span": '<text x="105" y="100">Door <tspan fill-opacity="0">WORD</tspan></text>',
    "unused symbol": f'<symbol id="s">{_TEXT.format("")}</symbol>',
    "used off the page": "<defs>" + _TEXT.format('id="t"') + '</defs><use xlink:href="#t" y="900"/>',
    "comment": "<!-- WORD -->",
    "style comment": "<style>/* WORD */ .WORD {fill: red}</style>",
    "title": "<g><title>WORD</title><desc>WORD</desc><circle r='30'/></g>",
    "metadata": "<metadata><editor:author>WORD</editor:author></metadata>",
    "editor's path": '<circle r="30" editor:file="/home/WORD/map.svg" data-name="WORD" aria-label="WORD"/>',
    "ids": '<linearGradient id="WORD"><stop/></linearGradient><circle id="WORD-1" r="30" fill="url(#WORD)"/>',
    "editor's copy": '<switch><foreignObject requiredExtensions="x">WORD</foreignObject><circle r="30"/></switch>',
}


def _saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def _plain(mode="RGB"):
    return Image.new(mode, _SIZE, (0, 0, 230))


def _spelled(word, mode="RGB"):
    """Its pixels' colours spell the word over and over."""
    count = _SIZE[0] * _SIZE[1] * 3
    return Image.frombytes("RGB", _SIZE, (word.encode() * count)[:count]).convert(mode)


def _exif(word):
    exif = Image.Exif()
    exif[0x010E] = word
    exif.get_ifd(0x8825)[0x1C] = word.encode()  # The name of the GPS area.
    return exif


def _png_text(word):
    info = PngImagePlugin.PngInfo()
    info.add_text("Comment", word)
    return _saved(_plain(), "PNG", pnginfo=info)


def _erased(word):
    image = _plain("RGBA")
    (erased := _spelled(word)).putalpha(0)
    image.paste(erased.crop((0, 200, 900, 400)), (0, 200))
    return _saved(image, "PNG")


def _photo_in_svg(word):
    photo = base64.b64encode(_saved(_plain(), "JPEG", exif=_exif(word))).decode()
    return _SVG.format(f'<image width="90" height="60" xlink:href="data:image/jpeg;base64,{photo}"/>').encode()


def _svg(inside):
    return lambda word: _SVG.format(inside.replace("WORD", word)).encode()


# Each means of hiding, with its file's ending and a function from the word to the file's bytes.
MEANS = {name: ("svg", _svg(inside)) for name, inside in _IN_SVG.items()} | {
    "photo in an SVG": ("svg", _photo_in_svg),
    "JPEG EXIF": ("jpg", lambda word: _saved(_plain(), "JPEG", exif=_exif(word))),
    "JPEG XMP": ("jpg", lambda word: _saved(_plain(), "JPEG", xmp=word.encode())),
    "JPEG comment": ("jpg", lambda word: _saved(_plain(), "JPEG", comment=word)),
    "JPEG second picture": ("jpg", lambda word: _saved(_plain(), "JPEG") + _saved(_plain(), "JPEG", comment=word)),
    "WebP EXIF": ("webp", lambda word: _saved(_plain(), "WEBP", exif=_exif(word))),
    "GIF comment": ("gif", lambda word: _saved(_plain(), "GIF", comment=word)),
    "PNG text": ("png", _png_text),
    "erased pixels": ("png", _erased),
    "later frame": ("png", lambda word: _saved(_plain(), "PNG", save_all=True, append_images=[_spelled(word)])),
}


def hiding(word, random, endings=("svg", "jpg", "webp", "gif", "png")):
    """A file's name and bytes. `word` is up to 20 ASCII letters. For an icon, give the endings `svg` and `png`."""
    ending, make = random.choice([means for means in MEANS.values() if means[0] in endings])
    return f"picture-{random.randrange(10**6)}.{ending}", make(word)


def holds(data, word):
    """Whether the word is in these bytes, in their pixels if they are a picture, or in a picture written into them."""
    if word.encode() in data:
        return True
    with contextlib.suppress(OSError), Image.open(io.BytesIO(data)) as image:
        for frame in range(getattr(image, "n_frames", 1)):
            image.seek(frame)
            if word.encode() in image.convert("RGB").tobytes():
                return True
    return any(holds(base64.b64decode(inside), word) for inside in re.findall(rb";base64,([\w+/]+=*)", data))
