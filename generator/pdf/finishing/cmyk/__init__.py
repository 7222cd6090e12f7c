"""Turns a finished PDF into one for a printing press: CMYK, opaque, and under a limit on ink.

`reading` lists what a page paints, `flattening` makes pictures of what is not opaque, and `inks` converts colours.
"""

import hashlib
import io
from dataclasses import dataclass, field
from pathlib import Path

from generator.diagnostics import Problem
from generator.pdf.pages import SourcePdf

USUAL_INK_LIMIT, LEAST_INK_LIMIT, MOST_INK_LIMIT = 240, 150, 400
_MOST_PROFILE_MEGABYTES = 32


@dataclass(frozen=True)
class Profile:
    """An ICC profile that describes a press and its paper."""

    name: str
    digest: str
    data: bytes = field(repr=False, compare=False)

    @staticmethod
    def read(path: Path) -> "Profile":
        from PIL import ImageCms

        hint = "Ask your printer for the .icc file of their press and paper."
        try:
            if path.stat().st_size > _MOST_PROFILE_MEGABYTES * 2**20:
                raise Problem(f"`{path}` is over the limit of {_MOST_PROFILE_MEGABYTES} MB for a profile", hint)
            data = path.read_bytes()
        except OSError as error:
            raise Problem(f"`{path}` cannot be read: {error.strerror}", hint) from error
        try:
            opened = ImageCms.ImageCmsProfile(io.BytesIO(data))
            if (space := opened.profile.xcolor_space.strip()) != "CMYK":
                raise Problem(f"`{path}` is a profile for {space}, not CMYK", hint)
            ImageCms.buildTransform(ImageCms.createProfile("sRGB"), opened, "RGB", "CMYK")
            ImageCms.buildTransform(opened, ImageCms.createProfile("LAB"), "CMYK", "LAB")
        except (OSError, ValueError, ImageCms.PyCMSError) as error:
            raise Problem(f"`{path}` is not an ICC profile, or is damaged", hint) from error
        return Profile(opened.profile.profile_description or path.stem, hashlib.sha256(data).hexdigest(), data)

    @property
    def suits_pdf_x(self) -> bool:
        """Whether PDF/X-1a can hold this profile. It is based on PDF 1.4, so needs a printer profile of version 2."""
        return self.data[8] < 4 and self.data[12:16] == b"prtr"


@dataclass(frozen=True)
class Separation:
    """The job that converts a PDF to CMYK. `ink_limit` is the most that the four inks may add up to, in percent."""

    pdf: SourcePdf
    profile: Profile
    ink_limit: int = USUAL_INK_LIMIT

    def run(self) -> bytes:
        from generator.pdf.finishing.cmyk.document import separated

        return separated(self.pdf.data, self.profile.data, self.ink_limit, self.profile.name, self.profile.suits_pdf_x)
