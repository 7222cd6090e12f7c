"""The formats that make the rulebook: for a print-on-demand service, and for e-readers."""

from generator.diagnostics import at
from generator.outputs.addresses import file_stem
from generator.outputs.context import Artifact, BuildContext
from generator.outputs.epub.package import epub_file
from generator.outputs.exports.pod import pod_files
from generator.outputs.exports.request import Folders, Format, Request


def _pod(context: BuildContext, request: Request) -> Folders:
    with at(context.game.place):
        files = pod_files(context, request.printer, request.spine)
    if request.printer.needs_cmyk and not request.in_cmyk:
        hint = "Export again with --profile and the ICC profile that its print specifications name."
        context.report.warning(f"these PDFs are RGB, and {request.printer.name} takes only CMYK", None, hint)
    return {"": files}


def _epub(context: BuildContext, request: Request) -> Folders:
    with at(context.game.place):
        return {"": [Artifact(f"{file_stem(context.game.id)}.epub", epub_file(context))]}


POD = Format(
    "pod",
    "a book to print on demand",
    "Upload interior.pdf and cover.pdf separately, as a paperback.",
    _pod,
    ("profile", "printer", "spine"),
)
EPUB = Format("epub", "a book for e-readers", "Open it in an e-reader or a reading app.", _epub)
