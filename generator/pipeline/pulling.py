"""`pull`: replaces a game's spreadsheets with those at their `source.url`, if the game loads with them."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from generator.diagnostics import Place, Problem, Report, at
from generator.load import limits
from generator.load.content.dice import read_dice
from generator.load.content.entry_files import entry_files
from generator.load.content.kinds import read_kinds
from generator.load.content.notes import is_note
from generator.load.content.theme import bundled_theme
from generator.load.context import Context, run
from generator.load.files.nodes import Scalar
from generator.load.files.proposed import ProposedFolder
from generator.load.game import read_game, read_settings
from generator.load.tabular.spreadsheets import SUFFIXES, WORKBOOK_SUFFIXES
from generator.pipeline import saving
from generator.pipeline.fetching import Network, Target, fetch

_GOOGLE_SHEET = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<key>[\w-]+)(?:/.*)?")
_GOOGLE_FORMATS = ("xlsx", "ods", "csv", "tsv")
_MOST_FILES = 20


@dataclass(frozen=True)
class LiveFile:
    """`name` is a path in the game's folder, and `url` gives the file itself. `place` is where it was typed."""

    name: str
    url: str
    place: Place


def download_address(pasted: str, name: str) -> str:
    """Turns the address of a Google Sheet into that of its export, in the format of the file `name`."""
    target, ending = Target.of(pasted), PurePosixPath(name).suffix.lower().lstrip(".")
    sheet = _GOOGLE_SHEET.fullmatch(urlsplit(pasted).path) if target.host == "docs.google.com" else None
    if not sheet:
        return pasted
    if ending not in _GOOGLE_FORMATS:
        hint = f"Move `{name}` away, or name a `file` that ends in one of: {', '.join(_GOOGLE_FORMATS)}."
        raise Problem(f"a Google Sheet cannot be saved as `{name}`", hint)
    tabs = re.findall(r"[#?&]gid=(\d+)", pasted) if ending in ("csv", "tsv") else []
    export = f"e/{sheet['key']}/pub?output" if sheet["published"] else f"{sheet['key']}/export?format"
    return f"https://docs.google.com/spreadsheets/d/{export}={ending}" + (f"&gid={tabs[-1]}" if tabs else "")


def live_files(game: Path, report: Report) -> list[LiveFile]:
    """The files to fetch, each once. The game's entries are not read, so they may be missing or faulty."""
    found = Report()
    files = run(_live_files, game, Place(str(game)), found)
    for diagnostic in found if found.failed else ():
        report.add(diagnostic)
    return files or []


def _live_files(context: Context) -> list[LiveFile]:
    read_settings(context)
    read_dice(context)
    kinds = read_kinds(bundled_theme(), context)
    if context.report.failed:
        return []
    # A stray file in entries/ is reported when the game is loaded.
    held = entry_files(kinds, Context(context.folder, Report()))
    found: dict[str, LiveFile] = {}
    for kind, draft in kinds.items():
        if not draft.source or not (url := draft.source.url):
            continue
        own = [name for owner, name in held if owner == kind and not is_note(name)]
        with at(url.place):
            Target.of(url.text.strip())
            name = own[0] if draft.source.file else _only_file(kind, own, url)
            file = LiveFile(name, download_address(url.text.strip(), name), url.place)
            if found.setdefault(name, file).url != file.url:
                raise Problem(f"`{name}` has two different addresses", "Give `url` once, or name another `file`.")
            path = context.folder.root / name
            if Path(os.path.realpath(path)) != path or path.is_dir():
                raise Problem(f"`{name}` is a link or a folder, so it is not replaced", "Name a plain `file`.")
    if len(found) > _MOST_FILES:
        raise Problem(f"this game is over the limit of {_MOST_FILES} files to fetch", "Let kinds share a workbook.")
    return list(found.values())


def _only_file(kind: str, own: list[str], url: Scalar) -> str:
    """The file of a kind that names none: the one that it has, or else a new one."""
    if len(own) > 1:
        raise Problem(f"`{kind}` has several files", f"Say which to replace, such as `file: {own[0]}`.")
    suffix = PurePosixPath(urlsplit(url.text.strip()).path).suffix.lower()
    if asked := re.search(r"[?&](?:format|output)=(csv|tsv|ods)\b", url.text):
        suffix = f".{asked[1]}"
    return own[0] if own else f"entries/{kind}{suffix if suffix in SUFFIXES else '.xlsx'}"


def pull(game: Path, files: list[LiveFile], report: Report, network: Network, say: Callable[[str], None]) -> list[str]:
    """Returns the names of the files that changed. If `report` has failed, nothing was written."""
    changes = []
    for file in files:
        say(f"Fetching {file.name} from {file.url}")
        limit = limits.WORKBOOK_BYTES if file.name.lower().endswith(WORKBOOK_SUFFIXES) else limits.TEXT_BYTES
        with report.catching(file.place):
            before = _bytes_of(game / file.name)
            after = fetch(file.url, limit, network, lambda host: say(f"  redirected to {host}"))
            changes.append(saving.Change(file.name, before, after))
        if report.failed:
            return []

    def load(context: Context) -> None:
        proposed = {change.name: change.after for change in changes if change.after}
        context.folder = context.translator.folder = ProposedFolder(game, proposed, context.report)
        read_game(context)

    run(load, game, Place(str(game)), report)
    if report.failed:
        say("The game does not load with what was fetched. Mend the live sheet or the game, and pull again.")
        return []
    changes = [change for change in changes if change.before != change.after]
    saving.write(game, changes)
    return [change.name for change in changes]


def _bytes_of(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.exists() else None
    except OSError as error:
        raise Problem(f"`{path.name}` cannot be read: {error.strerror}", "Check its permissions.") from error
