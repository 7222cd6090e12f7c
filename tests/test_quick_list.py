"""`make quick` names its tests in quick.txt, which a renamed file or test would leave behind."""

from tests.support import ROOT


def test_everything_in_the_list_exists():
    lines = (ROOT / "tests/quick.txt").read_text("utf-8").splitlines()
    listed = [line.partition("::") for line in lines if line.startswith("tests/")]
    assert listed
    for file, _, test in listed:
        assert f"def {test}" in (ROOT / file).read_text("utf-8"), f"{file} has no {test}"
