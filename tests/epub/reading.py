"""Exports an EPUB, reads it as an e-reader would, and checks it with EPUBCheck."""

import shutil
import subprocess
import zipfile
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from tests.support import rulepress


class Epub:
    """`documents` are parsed, by path, in reading order."""

    def __init__(self, path):
        self.path = path
        with zipfile.ZipFile(path) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.package = ElementTree.fromstring(self.files["EPUB/package.opf"])
        paths = {item.get("id"): item.get("href") for item in self.package.iterfind(".//{*}item")}
        order = [paths[item.get("idref")] for item in self.package.iterfind(".//{*}itemref")]
        self.documents = {path: ElementTree.fromstring(self.files[f"EPUB/{path}"]) for path in order}

    def find_all(self, path):
        return [found for document in self.documents.values() for found in document.iterfind(path)]

    def target(self, link):
        path, _, anchor = link.get("href").partition("#")
        return self.documents[path].find(f".//*[@id='{unquote(anchor)}']")

    def claims(self, name):
        return {meta.text for meta in self.package.iterfind(f".//{{*}}meta[@property='schema:{name}']")}

    @property
    def text(self):
        return " ".join(map(text_of, self.find_all("{*}body")))


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def exported(game, output, *options):
    rulepress("export", game, "--to", "epub", "-o", output, *options)
    name = Path(game).name
    return Epub(output / name / "epub" / f"{name}.epub")


def assert_valid(epub):
    found = shutil.which("epubcheck")
    assert found, "These tests need EPUBCheck: run `sh .ci/system-packages epubcheck`."
    # Debian's command is a link to the jar, which only some kernels can run by itself.
    program = Path(found).resolve()
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", program] if program.suffix == ".jar" else [found]
    done = subprocess.run([*command, epub.path, "--failonwarnings"], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
