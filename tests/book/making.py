"""Makes a game's book in this process."""

from generator.diagnostics import Report
from generator.load.game import load_game
from generator.model.sizes import Paper
from generator.outputs.book import book_pdf
from generator.outputs.book.jobs import SectionPdf
from generator.outputs.book.stretches import StretchPdf
from generator.outputs.context import BuildContext, PrintOptions
from tests.printing.tools import typesetting_here
from tests.support import rulepress, write_game


class Runner:
    """Runs each job once, in this process, and notes the sections that it had to lay out."""

    def __init__(self):
        self.results, self.laid_out = {}, []

    def run(self, job):
        if repr(job) not in self.results:
            with typesetting_here():
                self.results[repr(job)] = job.run()
            section = job.job if isinstance(job, StretchPdf) else job
            self.laid_out += [one.anchor for one in section.passages] if isinstance(section, SectionPdf) else []
        return self.results[repr(job)]

    run_here = run

    def run_all(self, jobs):
        return [self.run(job) for job in jobs]


def made(folder, runner=None):
    report = Report()
    game = load_game(folder, report)
    data, _ = book_pdf(BuildContext(game, PrintOptions(), runner or Runner(), report), Paper.parse("148x210mm"))
    assert list(report) == []
    (folder.parent / "book.pdf").write_bytes(data)
    return folder.parent / "book.pdf"


def made_handout(folder, text, settings):
    """A handout of that text, on A4."""
    game = write_game(folder / "handout", {"prints.yaml": f"handouts: {{h: {{{settings}}}}}", "handouts/h.md": text})
    rulepress("build", game, "--only", "handouts", "--paper", "a4", "-o", folder / "out")
    return folder / "out/handout/handouts/h-a4.pdf"
