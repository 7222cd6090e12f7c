"""The site as a part of the build. It links to the game's PDFs, and so is finished after them."""

import contextlib
from collections.abc import Iterator
from functools import cache

from generator.diagnostics import Problem
from generator.model.sizes import Paper
from generator.outputs.addresses import Download, downloads
from generator.outputs.context import Artifact, BuildContext, Part, Plan, ReadFile, Task
from generator.outputs.site.assembly import Site
from generator.pdf.finishing.printout import Inspection
from generator.pdf.pages import SourcePdf


def _tasks(context: BuildContext, plan: Plan) -> Iterator[Task]:
    site = Site(context, [(one, paper) for one in downloads(context.game) for paper in _papers(one, context, plan)])

    def finish(read: ReadFile) -> list[Artifact]:
        return site.last_files(cache(lambda path: context.runner.run_here(Inspection(SourcePdf.of(read(path))))))

    yield Task("Site", context.game.place, site.first_files, finish)


def _papers(download: Download, context: BuildContext, plan: Plan) -> list[Paper]:
    """Those that this build makes it on, or else those that earlier builds left it on."""
    if download.part in plan.parts:
        return list(context.options.papers)
    papers = []
    for path in plan.kept:
        if path.startswith(prefix := f"{download.stem}-"):
            with contextlib.suppress(Problem):  # Another print's id can start with this one's.
                papers.append(Paper.parse(path.removeprefix(prefix).removesuffix(".pdf")))
    return [paper for paper in papers if download.path(paper) in plan.kept]


SITE = Part("site", "web page", ".html", _tasks, is_printed=False, slowness=2)
