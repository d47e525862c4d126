"""Follows the tutorial as a reader would: saves its files, and runs its commands and its code."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from servers import free_port

ROOT = Path(__file__).parent.parent
TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")


def test_each_step_does_what_it_says(tmp_path, monkeypatch, cli):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("no_proxy", "localhost")
    blocks = re.findall(r"```(\w+)\n(.*?)```", TUTORIAL.replace("8000", str(free_port())), re.DOTALL)
    assert {language for language, _ in blocks} == {"console", "yaml", "python"}
    with ExitStack() as servers:
        for language, block in blocks:
            if named := re.match(r"# (mybot/\S+)\n", block):
                Path(named[1]).parent.mkdir(exist_ok=True)
                Path(named[1]).write_text(block)
            elif language == "python":
                exec(block, {})
            else:
                for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
                    run(command, shown.rstrip("…\n"), servers, cli)


def run(command, shown, servers, cli):
    if command.endswith("&"):
        servers.callback(servers.enter_context(subprocess.Popen(command.split()[:-1])).terminate)
    elif command.startswith("dialog-runtime train"):  # In this process, which has imported torch already.
        finished = cli(*command.split()[1:])
        assert (finished.status, shown in finished.out + finished.err) == (0, True), finished
    else:
        done = subprocess.run(command, shell=True, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        assert shown in done.stdout + done.stderr
