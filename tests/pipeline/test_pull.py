"""`pull` fetches from a stand-in on loopback. Its refusals are tested with a network that cannot connect."""

import itertools
import time
from dataclasses import replace

import pytest
from click.testing import CliRunner

from generator.cli import pull as pull_command
from generator.cli import rulepress
from generator.diagnostics import Problem
from generator.pipeline.fetching import Network, fetch, is_public
from generator.pipeline.pulling import download_address
from generator.preview.editing.drafts import Drafts
from generator.preview.editing.entries import entry_source
from tests.load.helpers import loaded
from tests.load.workbooks import xlsx_bytes
from tests.pipeline.sheet_server import sheet_server
from tests.support import tree, write_game

GOOGLE = "https://docs.google.com/spreadsheets/d/"
CSV = "https://sheets.test/ships.csv"
OLD = {"kinds.yaml": f"ship:\n  source:\n    url: {CSV}", "entries/ship.csv": "name,copies\nOld,1\n"}


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with sheet_server(tmp_path_factory.mktemp("tls")) as server:
        yield server


@pytest.fixture
def server(running, monkeypatch):
    running.answers.clear()
    running.asked.clear()
    monkeypatch.setattr(pull_command, "Network", lambda: running.network)
    return running


def run(*arguments, status=0):
    result = CliRunner().invoke(rulepress, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def moved(url):
    return 307, {"Location": url}, b""


def test_a_pasted_address_fills_a_shared_workbook(tmp_path, server, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "https://impostor.test")
    kinds = f"ship:\n  source:\n    url: {GOOGLE}K-1/edit?gid=7#gid=7\n    file: data/all.xlsx\n    sheet: Ships\n"
    game = write_game(tmp_path, {"kinds.yaml": kinds + "event: {source: {file: data/all.xlsx, sheet: Events}}"})
    book = xlsx_bytes({"Ships": [["name"], ["Scout"]], "Events": [["name"], ["Storm"]]})
    server.answers[f"{GOOGLE}K-1/export?format=xlsx"] = moved("https://sheets.test/book")
    server.answers["https://sheets.test/book"] = 200, {}, book
    said = run("pull", game)
    assert f"from {GOOGLE}K-1/export?format=xlsx\n  redirected to sheets.test\nWrote" in said
    assert [list(entries) for entries in loaded(game).entries.values()] == [["scout"], ["storm"]]
    run("check", game)
    assert server.asked == list(server.answers)
    assert "up to date" in run("pull", game)


@pytest.mark.parametrize("has_file", [True, False])
def test_a_kind_that_names_no_file_gets_its_own(tmp_path, server, has_file):
    game = write_game(tmp_path, OLD if has_file else {"kinds.yaml": OLD["kinds.yaml"]})
    server.answers[CSV] = 200, {}, b"name\nNew\n"
    run("pull", game)
    assert (game / "entries/ship.csv").read_text() == "name\nNew\n"
    assert "live sheet" in entry_source(Drafts.read(game), "ship", "new").fixed


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ((200, {}, b"name,copies\nNew,many\n"), "B2"),
        ((200, {"Content-Type": "text/html; charset=utf-8"}, b"Sign in"), "sign-in page"),
        ((200, {}, b"\n<!DOCTYPE html><title>Sign in</title>"), "sign-in page"),
        (moved("https://accounts.google.com/ServiceLogin"), "not shared"),
        ((401, {}, b""), "not shared"),
        ((404, {}, b"name\nNew"), "404"),
        ((200, {}, b""), "empty"),
        ((200, {"Content-Length": "99"}, b"name\nNew"), "cut short"),
        ((200, {"Transfer-Encoding": "chunked"}, b"8\r\nname\nNew\r\n"), "cut short"),
        ((200, {}, itertools.repeat(b"x" * 65536)), "limit of 4 MB"),
        (moved(CSV), "more than 5 times"),
        (moved("http://sheets.test/ships.csv"), "only an https"),
        (moved("https://intranet.test/"), "private or local"),
        (moved("https://impostor.test/"), "certificate"),
    ],
)
def test_a_bad_answer_is_one_error_and_changes_nothing(tmp_path, server, answer, said):
    before = tree(game := write_game(tmp_path, OLD))
    server.answers[CSV] = answer
    output = run("pull", game, status=1)
    assert said in output and "1 error" in output
    assert tree(game) == before


def test_an_answer_that_trickles_is_given_up(server):
    server.answers[CSV] = 200, {}, (time.sleep(0.05) or b"x" for _ in range(40))
    with pytest.raises(Problem, match="did not arrive"):
        fetch(CSV, 1000, replace(server.network, seconds=0.3), print)


def test_a_link_is_not_written_through(tmp_path, server):
    game = write_game(tmp_path, {"kinds.yaml": f"ship: {{source: {{file: a.csv, url: '{CSV}'}}}}", "notes.txt": "Mine"})
    (game / "a.csv").symlink_to("notes.txt")
    assert "is a link" in run("pull", game, status=1)
    assert not server.asked


def never_connect(address, port):
    raise AssertionError(f"tried to connect to {address}")


@pytest.mark.parametrize(
    "url",
    ["http://sheets.test/", "file:///a.csv", "sheets.test/a", "https://me:pw@sheets.test/", "https://[", "https://"],
)
def test_only_plain_https_is_taken(url):
    with pytest.raises(Problem, match="address"):
        fetch(url, 1000, Network(look_up=lambda host: ["1.2.3.4"], connect=never_connect), print)


def test_private_and_local_addresses_are_refused_without_connecting():
    private = "127.0.0.1 0.0.0.0 10.0.0.7 172.16.0.1 192.168.1.1 169.254.7.7 100.64.0.1 192.0.0.9 224.0.0.1"
    private += " :: ::1 fe80::1 fc00::1 fec0::1 ff0e::1 ::ffff:10.0.0.7 64:ff9b::a00:7 2002:a00:7::"
    for address in private.split():
        network = Network(look_up=lambda host, address=address: ["1.2.3.4", address], connect=never_connect)
        with pytest.raises(Problem, match="private or local"):
            fetch(CSV, 1000, network, print)
    assert all(map(is_public, ["1.2.3.4", "2a00::1", "64:ff9b::102:304"]))


@pytest.mark.parametrize(
    ("pasted", "name", "fetched"),
    [
        (f"{GOOGLE}K/edit?usp=sharing", "a.ods", "K/export?format=ods"),
        ("https://docs.google.com/spreadsheets/u/1/d/K/edit#gid=42", "a.CSV", "K/export?format=csv&gid=42"),
        (f"{GOOGLE}e/2PACX-1/pubhtml", "a.xlsx", "e/2PACX-1/pub?output=xlsx"),
    ],
)
def test_googles_addresses_become_those_of_exports(pasted, name, fetched):
    assert download_address(pasted, name) == GOOGLE + fetched
