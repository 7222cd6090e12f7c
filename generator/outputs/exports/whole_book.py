"""The format that makes the rulebook for a print-on-demand service."""

from generator.diagnostics import at
from generator.outputs.context import BuildContext
from generator.outputs.exports.pod import pod_files
from generator.outputs.exports.request import Folders, Format, Request


def _pod(context: BuildContext, request: Request) -> Folders:
    with at(context.game.place):
        return {"": pod_files(context)}


POD = Format(
    "pod",
    "a book to print on demand",
    "Upload interior.pdf and cover.pdf separately, as a paperback.",
    _pod,
    ("profile",),
)
