"""What Windows, macOS and a CI log ask of the commands."""

import json
import os
import re
import socket
import subprocess

import pytest

from rulepress.cli.main import main
from rulepress.publish.serve.server import open_server
from tests.publish.building import COMMAND
from tests.support import write_files

TITLE = "::warning::Won ##[error]Lost"
GAME = f"""
title: "{TITLE}"
roles: {{crab: {{name: Crab, count: 1}}}}
resources: {{shell: {{name: Shell, of: crab}}}}
actions:
  dig:
    name: "{TITLE}"
    by: crab
    text: "Dig.\\n  ::error::Gain 3 Shells. ##[error]"
    roll: roll(1, 2)
    outcomes: {{1: {{text: Gain 2 Shells., do: "gain(self, shell, 1)"}}, 2: {{text: "{TITLE}"}}}}
"""


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    write_files(tmp_path, {"game.yaml": "title: Łódź 潮"})
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*COMMAND, "check", tmp_path], env=environment, capture_output=True)
    failed = subprocess.run([*COMMAND, "check", tmp_path / "Łódź"], env=environment, capture_output=True)
    assert done.stdout.decode().startswith("Łódź 潮: clean") and "Łódź" in failed.stderr.decode()


def test_serve_looks_up_no_name(monkeypatch):
    asked = []
    for name in ("getfqdn", "gethostbyaddr", "gethostbyname", "getaddrinfo"):
        monkeypatch.setattr(socket, name, asked.append)
    with open_server(None, 0) as server:
        assert server.server_port == server.socket.getsockname()[1] and asked == []


@pytest.mark.parametrize(
    "command",
    [
        "check new --coverage",
        "check new --format github",
        "check new --format json",
        "build new",
        "odds new dig",
        "simulate new --games 2",
        "diff old new",
        "diff old new --format json",
    ],
)
def test_no_text_becomes_a_command_in_a_github_log(tmp_path, monkeypatch, capsys, command):
    monkeypatch.chdir(write_files(tmp_path, {"new/game.yaml": GAME, "old/game.yaml": "title: Old"}))
    main(command.split())
    out, err = capsys.readouterr()
    assert "Lost" in out
    assert not re.search(r"##\[|^\s*::(?!(error|warning) file=)", out + err, re.MULTILINE)
    if command.endswith("json"):
        assert TITLE in str(json.loads(out))
