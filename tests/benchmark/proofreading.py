"""How much of a cold build's processor time goes on proofreading.

The proofreader cannot be turned off, so its functions are timed where they run, with every job in this process.
"""

import sys
import tempfile
import time
from functools import partial

from generator.outputs import typesetting
from generator.outputs.html import print_html
from generator.pdf import jobs
from tests.printing.tools import run, typesetting_here

GAMES = ("power-grab", "super-action-now")


class Stopwatch:
    def __init__(self):
        self.seconds = 0

    def timed(self, function, sign=1):
        """The function, with its time added to `seconds`, or with a `sign` of -1 taken from it."""

        def call(*arguments, **options):
            start = time.thread_time()
            try:
                return function(*arguments, **options)
            finally:
                self.seconds += sign * (time.thread_time() - start)

        return call

    def watch(self, module, name):
        setattr(module, name, self.timed(getattr(module, name)))

    def watch_wrapper(self, module, name):
        """Time one of our wrappers of a WeasyPrint function, without that function."""
        wrapper = getattr(module, name)
        setattr(module, name, self.timed(partial(wrapper.func, self.timed(*wrapper.args, sign=-1))))


def main(games):
    """Print the seconds of proofreading, and those of the whole build."""
    clock = Stopwatch()
    with typesetting_here(), tempfile.TemporaryDirectory() as output:
        from generator.pdf.typesetting.typesetter import weasyprint

        clock.watch(typesetting, "proofread")
        clock.watch(print_html, "passages")
        clock.watch(jobs, "check_sides")
        clock.watch_wrapper(weasyprint.draw.text, "draw_first_line")
        clock.watch_wrapper(weasyprint.draw, "draw_background")
        clock.watch_wrapper(weasyprint.draw, "draw_replacedbox")
        run("build", *games, "--no-cache", "-o", output)
    print(clock.seconds, time.process_time())


if __name__ == "__main__":
    main(sys.argv[1:] or GAMES)
