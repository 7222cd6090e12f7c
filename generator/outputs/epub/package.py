"""Puts an EPUB's documents, pictures and metadata into its one file."""

import hashlib
import io
import uuid
import zipfile
from collections.abc import Mapping

from generator.model.languages import direction
from generator.outputs.context import BuildContext
from generator.outputs.credits import edition, icon_credit, notice
from generator.outputs.epub.documents import Document, Documents
from generator.outputs.epub.look import style_sheet
from generator.outputs.epub.pictures import cover_picture
from generator.outputs.epub.prose import EpubHtml
from generator.outputs.epub.tables import mark_crowded_tables
from generator.outputs.epub.xhtml import link_documents, xhtml, xml_file
from generator.outputs.html.directions import with_own_directions
from generator.outputs.html.fragments import Tag, parsed
from generator.outputs.html.style import Style
from generator.outputs.site.assets import Assets

# The date of the book and of each file in it. It never changes, so that the same game gives the same bytes.
_DATE = 2000, 1, 1, 0, 0, 0


def epub_file(context: BuildContext) -> bytes:
    game, style, assets = context.game, context.style, Assets()
    html = EpubHtml(context, assets)
    cover = assets.add("cover", *cover_picture(context))
    documents = list(Documents(game, html, cover).in_reading_order())
    trees = {document.path: _tree(document, style) for document in documents}
    link_documents(trees)
    files = {path: xhtml(tree) for path, tree in trees.items()}
    files["style.css"] = style_sheet(style).encode()
    files |= {path: data for path, (data, _) in assets.files.items()}
    package = style.render(
        "epub/package.opf",
        game=game,
        identifier=_identifier(files),
        modified="{}-{:02}-{:02}T{:02}:{:02}:{:02}Z".format(*_DATE),
        edition=edition(game),
        rights=" ".join(filter(None, (notice(game), icon_credit(game.icons, game.words)))),
        direction=direction(game.language),
        documents=documents,
        with_svg={path for path, tree in trees.items() if any(tree.find_all("svg"))},
        pictures={path: media_type for path, (_, media_type) in assets.files.items()},
        cover=cover,
        is_described=not html.undescribed,
    )
    for picture in dict.fromkeys(html.undescribed):
        message = f"`{picture.name}` has no description, so a screen reader cannot say what it shows"
        hint = "Write one between the square brackets, as in ![A map of the island](map.png), or as a scene's `alt`."
        context.report.warning(message, picture.place or game.place, hint)
    files["package.opf"] = xml_file(package)
    container = {"META-INF/container.xml": xml_file(style.render("epub/container.xml"))}
    return _zipped(container | {f"EPUB/{path}": data for path, data in files.items()})


def _tree(document: Document, style: Style) -> Tag:
    body = with_own_directions(document.body) if style.is_mirrored else document.body
    view = {"title": document.title, "body": body, "direction": direction(style.language)}
    tree = parsed(style.render("epub/page.html", **view))
    mark_crowded_tables(tree)
    return tree


def _identifier(files: Mapping[str, bytes]) -> str:
    """A UUID made from the files. The date is fixed, so only this tells an e-reader that a book has changed."""
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()
    return uuid.uuid5(uuid.NAMESPACE_OID, digest).urn


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """EPUB requires `mimetype` to come first, and not to be compressed."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in {"mimetype": b"application/epub+zip", **files}.items():
            member = zipfile.ZipInfo(path, _DATE)
            member.create_system, member.external_attr = 3, 0o100644 << 16  # A plain Unix file, on every system.
            archive.writestr(member, data, zipfile.ZIP_STORED if path == "mimetype" else zipfile.ZIP_DEFLATED)
    return packed.getvalue()
