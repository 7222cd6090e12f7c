"""The game's emblem as a PNG, since home screens and link previews take no SVG."""

import base64
import io
from dataclasses import dataclass

from generator.bundled import icon_path
from generator.model.icons import OwnIcon
from generator.outputs.pictures import Reduced

SIDE = 512
# Keeps the emblem clear of the corners, which home screens cut off.
_MARGIN = 157


@dataclass(frozen=True)
class AppIcon:
    """The job that draws `icon` in the colour `ink`, on the colour `ground`."""

    icon: str
    ink: str
    ground: str

    def run(self) -> bytes:
        from PIL import Image
        from resvg_py import svg_to_bytes

        box = f"{-_MARGIN} {-_MARGIN} {SIDE + 2 * _MARGIN} {SIDE + 2 * _MARGIN}"
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{self._emblem()}</svg>'
        drawn = svg_to_bytes(svg, background=self.ground, width=SIDE, height=SIDE, skip_system_fonts=True)
        # Every first page loads it, and two colours need few shades between them.
        image = Image.open(io.BytesIO(drawn)).convert("RGB").quantize(256 if isinstance(self.icon, OwnIcon) else 4)
        image.save(buffer := io.BytesIO(), "PNG", optimize=True)
        return buffer.getvalue()

    def _emblem(self) -> str:
        if not isinstance(self.icon, OwnIcon):
            return f'<path fill="{self.ink}" d="{icon_path(self.icon)}"/>'
        data, media_type = Reduced(self.icon.picture, SIDE).run()
        return (
            f'<image width="{SIDE}" height="{SIDE}" href="data:{media_type};base64,{base64.b64encode(data).decode()}"/>'
        )
