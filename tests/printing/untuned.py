"""The command, with WeasyPrint as it comes. It needs a process of its own, in which nothing has been typeset."""

import sys

from tests.printing.tools import run, typesetting_here

if __name__ == "__main__":
    with typesetting_here():
        from generator.pdf.typesetting import tuning

        assert all(vars(holder).get(name) is usual for holder, name, usual, _ in tuning.REPLACEMENTS)
        # Anything else that WeasyPrint lacks has been renamed, and is no longer being replaced.
        lacking = {holder.__name__ for holder, _, usual, _ in tuning.REPLACEMENTS if usual is None}
        assert lacking == {"AbsolutePlaceholder"}
        tuning.REPLACEMENTS.clear()
        run(*sys.argv[1:], "--no-cache")
