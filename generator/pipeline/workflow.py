"""A GitHub Actions workflow for a game, so that its author needs nothing installed."""

import re

from generator import bundled
from generator.diagnostics import Problem

WORKFLOW = ".github/workflows/publish.yml"


def workflow_files(address: str) -> dict[str, bytes]:
    """Give the workflow's file, by its path in the game's folder.

    `address` is where it installs rulepress from, written as for a browser, `git clone` or pip.
    """
    typed = re.sub(r"^git@([\w.-]+):", r"https://\1/", address.strip().removeprefix("git+")).rstrip("/")
    if not re.fullmatch(r"https://[\w.-]+(:[0-9]+)?/[\w./~%+-]+(@[\w./+-]+)?", typed, re.ASCII):
        hint = (
            "Give the address that you got rulepress from, such as https://example.org/rulepress.git, with no password."
        )
        raise Problem("this is not the address of a git repository", hint)
    text = (bundled.TEMPLATES / "github" / "publish.yml").read_text("utf-8")
    return {WORKFLOW: text.replace("GIT_ADDRESS", f"git+{typed}").encode()}
