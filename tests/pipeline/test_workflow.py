"""The GitHub workflow that `new` writes. Its own commands are run here; GitHub's actions cannot be."""

import os
import re
import subprocess
import sys
from urllib.parse import unquote, urljoin

import pytest
import yaml

from tests.printing.tools import run
from tests.support import ROOT, tree, write_game


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("https://example.org/me/rulepress/", "git+https://example.org/me/rulepress"),
        ("git+https://example.org/me/rulepress.git@v1.0", "git+https://example.org/me/rulepress.git@v1.0"),
        ("git@example.org:me/rulepress.git", "git+https://example.org/me/rulepress.git"),
    ],
)
def test_the_address_is_taken_as_people_copy_it(tmp_path, typed, written):
    run("new", tmp_path / "mine", "--github", typed)
    assert yaml.safe_load((tmp_path / "mine/.github/workflows/publish.yml").read_bytes())["env"]["RULEPRESS"] == written


@pytest.mark.parametrize(
    "typed", ["rulepress", "https://me:secret@example.org/a", "https://example.org/a\nb: ${{ c }}"]
)
def test_anything_else_is_refused(tmp_path, typed):
    assert "not the address of a git repository" in run("new", tmp_path / "mine", "--github", typed, status=2).stderr
    assert not (tmp_path / "mine").exists()


SECRETS = {
    "a GM block": {"rules/1.md": "# Start\n\n> [!GM]\n> The butler did it.\n"},
    "a secret field": {
        "kinds.yaml": "role: {fields: {goal: {type: text, secret: true}}}",
        "entries/role.yaml": "cook: {name: Cook, goal: The butler did it}",
    },
}


@pytest.fixture
def jobs():
    return yaml.safe_load((ROOT / "templates/github/publish.yml").read_bytes())["jobs"]


def run_steps(jobs, repository, is_private):
    """Run the build's own shell steps as GitHub would, until one fails. Give that step's result, or the last one's."""
    temp = repository.parent / "temp"
    temp.mkdir()
    environment = os.environ | {"RUNNER_TEMP": str(temp), "PYTHONPATH": str(ROOT), "PYTHON": sys.executable}
    expressions = {"${{ github.event.repository.private }}": is_private}
    for step in jobs["build"]["steps"]:
        assert not step.keys() & {"if", "continue-on-error"}
        if "run" in step and step["name"] != "Install rulepress":
            own = {name: expressions[value] for name, value in step.get("env", {}).items()}
            command = ["bash", "-ec", f'rulepress() {{ "$PYTHON" -m generator "$@"; }}\n{step["run"]}']
            done = subprocess.run(command, cwd=repository, env=environment | own, capture_output=True, text=True)
            if done.returncode:
                break
    return done


def test_the_games_own_site_is_at_the_top_of_what_it_uploads(jobs, tmp_path):
    repository = tmp_path / "My.Game"
    run("new", tmp_path / "mine", "--github", "https://example.org/rulepress")
    (tmp_path / "mine").rename(repository)
    for name in ("README.md", "LICENSE", ".gitattributes", ".gitignore"):
        (repository / name).write_text("# Mine\n")
    done = run_steps(jobs, repository, "false")
    assert done.returncode == 0, done.stderr
    uploads = [step["with"]["path"] for step in jobs["build"]["steps"] if "upload" in step.get("uses", "")]
    assert uploads == ["${{ runner.temp }}/site"] * 2
    site = tree(tmp_path / "temp/site")
    assert {"index.html", "game.json", "rulebook-a4.pdf"} <= site.keys()
    links = re.findall(r'(?:href|src)="([^":#?]+)["#?]', site["index.html"].decode())
    assert {unquote(urljoin("/repository/", link)).removeprefix("/repository/") for link in links} <= site.keys()


def test_a_warning_stops_it(jobs, tmp_path):
    done = run_steps(jobs, write_game(tmp_path / "mine", {"stray.yaml": "a: b\n"}), "true")
    assert (done.returncode, "stray.yaml" in done.stderr, tree(tmp_path / "temp")) == (1, True, {})


@pytest.mark.parametrize("is_private", ["false", ""], ids=["public", "not known"])
@pytest.mark.parametrize("secret", SECRETS)
def test_secrets_in_a_public_repository_stop_it_before_anything_is_made(jobs, tmp_path, secret, is_private):
    done = run_steps(jobs, write_game(tmp_path / "mine", SECRETS[secret]), is_private)
    assert (done.returncode, tree(tmp_path / "temp")) == (1, {})
    assert "its repository is public" in done.stdout and "--> " in done.stderr
    assert "butler" not in done.stdout + done.stderr


def test_a_private_repository_publishes_the_players_copy(jobs, tmp_path):
    done = run_steps(jobs, write_game(tmp_path / "mine", SECRETS["a GM block"]), "true")
    assert done.returncode == 0, done.stderr
    site = tree(tmp_path / "temp/site")
    assert "index.html" in site and not any(b"butler" in data for data in site.values())


def test_it_fetches_large_files_and_publishes_only_what_the_build_passed(jobs):
    assert jobs["build"]["steps"][0]["with"]["lfs"] is True
    assert jobs["publish"]["needs"] == "build" and "!= 'pull_request'" in jobs["publish"]["if"]
