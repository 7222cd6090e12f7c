"""Finds things on a roll's page."""


def outcome(page, name):
    return page.locator(".by-outcome tbody tr").filter(has=page.get_by_text(name, exact=True)).locator("td")
