"""A game whose emblem is a picture of its own."""

import io
import json

from PIL import Image

from generator.outputs.site.games import games_page
from tests.site.making import made
from tests.support import write_game


def test_it_is_on_the_home_screen_icon_and_in_the_list_of_games(tmp_path):
    Image.new("RGB", (600, 600), "#12ab34").save(picture := io.BytesIO(), "PNG")
    settings = "format: 1\ntitle: Trial\ntheme: {icon: crest}\n"
    files, _ = made(write_game(tmp_path / "own", {"game.yaml": settings, "art/icons/crest.png": picture.getvalue()}))
    icon = json.loads(files["manifest.webmanifest"])["icons"][0]["src"]
    assert Image.open(io.BytesIO(files[icon])).convert("RGB").getpixel((256, 256)) == (0x12, 0xAB, 0x34)
    game = json.loads(files["game.json"])
    assert game["site"]["emblem"] in files
    assert f'<img src="own/{game["site"]["emblem"]}"' in games_page([game]).data.decode()
