"""The command, with WeasyPrint as it comes. It needs a process of its own, in which nothing has been typeset."""

import sys

from tests.printing.tools import run, typesetting_here

if __name__ == "__main__":
    with typesetting_here():
        from generator.pdf.typesetting import tuning

        assert "generator.pdf.typesetting.typesetter" not in sys.modules
        tuning.WRAPPERS.clear()
        run(*sys.argv[1:], "--no-cache")
