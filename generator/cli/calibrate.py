"""`rulepress calibrate`."""

from pathlib import Path

import click

from generator.cli import options
from generator.model.sizes import Paper
from generator.outputs.calibration import Calibration
from generator.pipeline.output_folder import write_pdf


@click.command("calibrate")
@options.pdf_output(default="calibration.pdf", show_default=True)
@click.option("--paper", type=options.PAPER, default="a4", show_default=True, help="The paper to print on.")
@options.flip
@options.back_offset
def command(output: Path, paper: Paper, flip: str, back_offset: tuple[float, float]) -> None:
    """Make a test sheet that measures your printer's two-sided drift.

    Hold the printed sheet up to a light, and read off the two numbers to give to --back-offset. To confirm them,
    make another sheet with that --back-offset.
    """
    write_pdf(output, Calibration(paper, flip, back_offset).run())
    click.echo(f"Wrote {output}. Print it at 100%, two-sided, flipping on the {flip} edge, then follow its steps.")
