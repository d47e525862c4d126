"""What a user does after installing. The tests run in this order, since the last ones add extras."""

import shlex
import sys
from pathlib import Path

import httpx
import pytest
from production.processes import Server
from servers import free_port

FIND, FOUND = "cheap thai in the north?", "Lemongrass Lane serves thai food in the north."
USERS_PROGRAM = """
from dialog_runtime import Bot
reply = Bot.load("mybot").respond("hello")
number: int = reply.text
"""


@pytest.fixture
def demo(clean):
    folder = Path(clean.run(clean.python, "-c", "from dialog_runtime.bundled_files import *; print(DEMO_BOT)").strip())
    assert folder.is_relative_to(clean.folder)
    return folder


def follow_advice(clean, *words):
    """Run a command that lacks an extra, and then the command that its message ends with."""
    clean.run(*shlex.split(clean.run(clean.command, *words, status=1).partition("Run: ")[2]))


def test_the_demo_works_without_torch(clean, demo):
    assert "No module named 'torch'" in clean.run(clean.python, "-c", "import torch", status=1)
    assert FOUND in clean.run(clean.command, "demo", typed=FIND)
    assert "0 failed" in clean.run(clean.command, "test", demo)


def test_the_inspector_needs_no_extra(clean, demo):
    clean.run(clean.command, "inspect", demo, "--html", "page.html")
    assert "find_restaurant" in (clean.folder / "page.html").read_text(encoding="utf-8")


def test_a_users_mypy_sees_the_types(clean):
    report = clean.run(sys.executable, "-m", "mypy", "--python-executable", clean.python, "-c", USERS_PROGRAM, status=1)
    assert 'expression has type "str", variable has type "int"' in report
    assert "Found 1 error" in report


@pytest.mark.parametrize("command", ["train --out a", "train-acts a --out a", "augment a --out a", "evaluate a a"])
def test_a_command_that_lacks_its_extra_names_it(clean, command):
    message = clean.run(clean.command, *command.split(), status=1)
    assert "dialog-runtime[train]" in message
    assert "Traceback" not in message


def test_the_advice_installs_the_server_extra(clean, demo):
    port = free_port()
    command = ["serve", demo, "--port", str(port)]
    follow_advice(clean, *command)
    with Server([clean.command, *command], port, clean.folder, PYTHONPATH="", DIALOG_RUNTIME_TOKEN="") as server:
        assert httpx.post(f"{server.url}/v1/turns", json={"text": FIND}, trust_env=False).json()["text"] == FOUND


def test_the_advice_installs_the_train_extra(clean):
    clean.run(clean.command, "init", "mybot")
    follow_advice(clean, "train", "--out", "mybot")
    assert "Trained" in clean.run(clean.command, "train", "--out", "mybot")
    assert "0 failed" in clean.run(clean.command, "test", "mybot")
