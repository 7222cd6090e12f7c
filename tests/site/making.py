"""Makes a game's site in this process."""

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.outputs.context import BuildContext, PrintOptions
from generator.outputs.site.assembly import site_files
from generator.pipeline.runner import JobRunner


def made(folder, preview=True, **options):
    report = Report()
    with JobRunner() as press:
        shop = BuildContext(load_game(folder, report), PrintOptions(**options), press, report)
        return {file.path: file.data for file in site_files(shop, [], preview)}, [str(one) for one in report]
