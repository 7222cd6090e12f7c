"""Asks a site's search box the questions in questions/, and says where the right place came."""

import re
from pathlib import Path
from urllib.parse import unquote

import yaml

QUESTIONS = Path(__file__).parent / "questions"

# Gives each question's results, as the addresses of their links.
ASK = """async (questions) => {
  const input = document.querySelector(".search input"), found = [];
  const list = document.querySelector("[role=listbox]");
  for (const question of questions) {
    const changes = { childList: true, subtree: true };
    const shown = new Promise((done) => new MutationObserver(done).observe(list.parentNode, changes));
    input.value = question;
    input.dispatchEvent(new Event("input"));
    await shown;
    found.push([...list.querySelectorAll("[href]")].map((link) => link.href));
  }
  return found;
}"""


def questions(path):
    return yaml.load(path.read_text("utf-8"), yaml.BaseLoader)


def place(address, root):
    """An address as a link to it is written."""
    page, _, anchor = unquote(address.removeprefix(root)).partition("#")
    match page.removesuffix(".html").split("/"):
        case ["entries", kind, name]:
            return f"{kind}.{name}"
        case ["rules", chapter]:
            return f"{chapter}.{anchor}" if anchor else f"chapter.{chapter}"
        case ["reference", name]:
            return f"handout.{name}"
        case ["tables", name] if anchor:
            return f"{name}.{anchor}"
        case ["tables" | "rolls" as folder, name]:
            return f"{folder[:-1]}.{name}"
    return page


def ranks(evaluate, root, asked):
    """For each question, the rank of its first right result, counting from 1, or 99; and the first three results."""
    found = {}
    for (question, right), addresses in zip(asked.items(), evaluate(ASK, list(asked)), strict=True):
        places = [place(address, root) for address in addresses]
        # A table stands for any of its rows.
        names = (
            {place(address, root), place(re.sub(r"(/tables/.*)#.*", r"\1", address), root)} for address in addresses
        )
        found[question] = next((rank for rank, own in enumerate(names, 1) if own & set(right)), 99), places[:3]
    return found
