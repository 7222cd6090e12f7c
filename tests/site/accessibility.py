"""Checks a page with axe."""

from importlib import resources

AXE = resources.files("axe_playwright_python").joinpath("axe.min.js").read_text("utf-8")


def violations(page, **options):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    found = page.evaluate("(options) => axe.run({resultTypes: ['violations'], preload: false, ...options})", options)
    return [(page.url, one["id"], one["nodes"][0]["html"][:200]) for one in found["violations"]]
