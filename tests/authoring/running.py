"""Runs a command in this process, which saves starting Python for each."""

from click.testing import CliRunner

from generator.cli import rulepress


def run(*arguments, status=0):
    result = CliRunner().invoke(rulepress, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result
