"""Runs the manual's `console` fences."""

import re
import shlex

from rulepress.cli.main import main


def run_session(session, capsys):
    """Run each `$` line. The lines under it must be printed, in order; `# exits 1` marks one that fails."""
    for entry in session.split("$ ")[1:]:
        command, *shown = entry.splitlines()
        program, *arguments = shlex.split(command, comments=True)
        assert program == "rulepress"
        status = main(arguments)
        printed = " ".join("".join(capsys.readouterr()).split())
        assert status == (1 if command.endswith("# exits 1") else 0), f"{command}\n{printed}"
        pieces = [" ".join(piece.split()) for line in shown for piece in line.split("...")]
        assert re.search(".*".join(map(re.escape, pieces)), printed), f"{command}\n{printed}"
