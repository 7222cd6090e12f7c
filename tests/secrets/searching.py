"""Looks for a word everywhere that a folder could hold it."""

import contextlib
import zipfile

import pikepdf

from tests import pdfs
from tests.hidden_pictures import holds
from tests.support import tree


def _inside(path, data):
    """The bytes of a file, and of whatever is packed in it."""
    yield data
    if path.suffix == ".epub":
        with zipfile.ZipFile(path) as archive:
            yield from map(archive.read, archive.namelist())
    if path.suffix == ".pdf":
        yield "".join(pdfs.text(path).split()).encode()
        with pikepdf.open(path) as pdf:
            for one in pdf.objects:
                yield one.unparse(resolved=True) if isinstance(one, pikepdf.Dictionary) else b""
                if isinstance(one, pikepdf.Stream):
                    with contextlib.suppress(pikepdf.PdfError):
                        yield one.read_bytes()


def files_holding(word, folder):
    forms = [word.lower().encode(encoding) for encoding in ("utf-8", "utf-16-be")]
    return sorted(
        name
        for name, data in tree(folder).items()
        if word.lower() in name.lower()
        or any(form in part.lower() for part in _inside(folder / name, data) for form in forms)
        or holds(data, word)
    )
