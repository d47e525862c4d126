"""Builds the bot of the recipes from the page itself, and has each conversation that the page shows."""

import io
import re
from pathlib import Path

import pytest

from dialog_runtime.cli.main import main

RECIPES = (Path(__file__).parent.parent / "docs" / "recipes.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## (.*?)\n(.*?)(?=^## |\Z)", RECIPES, re.MULTILINE | re.DOTALL))


@pytest.fixture
def cafe(made_once, monkeypatch):
    def build(folder):
        for content, name in re.findall(r"```\w+\n((?:#|--) (cafe/\S+)\n.*?)```", RECIPES, re.DOTALL):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("a", encoding="utf-8") as file:
                file.write(content)
        assert main(["train", "--out", str(folder / "cafe")]) == 0

    monkeypatch.chdir(made_once("recipes", build))
    return "cafe"


@pytest.mark.parametrize("recipe", SECTIONS)
def test_the_bot_answers_as_shown(recipe, cafe, cli, monkeypatch):
    lines = re.search(r"```text\n(.*?)```", SECTIONS[recipe], re.DOTALL)[1].splitlines()
    typed = "".join(f"{line.removeprefix('> ')}\n" for line in lines[::2])
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
    assert cli("chat", cafe).out.splitlines() == lines[1::2]


def test_a_program_gives_the_conversation_back(cafe):
    exec(re.search(r"```python\n(from dialog_runtime.*?)```", SECTIONS["Hand off"], re.DOTALL)[1], {})
