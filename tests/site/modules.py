"""The site's scripts, for tests that run them on a blank page or read the data in them."""

import json

from generator.outputs.html.style import Style
from generator.outputs.site.odds_views import tools_script
from generator.outputs.site.scripts import page_script


def load_dice(page, game):
    """Afterwards, the page can call `rulepress.require("js/dice/NAME.js")`."""
    style = Style(game.theme, game.words)
    page.add_script_tag(content=page_script(style) + tools_script(game, style))


def data_in(script):
    """The value of a script's last module, which is its data."""
    return json.JSONDecoder().raw_decode(script.rpartition("\nmodule.exports = ")[2])[0]
