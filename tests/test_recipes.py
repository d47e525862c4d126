"""Builds the bot of the recipes from the page itself, and has each conversation that the page shows."""

import io
import re
from pathlib import Path

import pytest

from dialog_runtime import Bot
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


def test_the_service_answers_a_side_question_in_a_form(cafe):
    bot = Bot.load(cafe)
    replies = [bot.respond(text, session="kim") for text in ("reserve me a table", "are dogs allowed?", "zzz", "4")]
    assert replies[1].messages == ["Dogs are welcome.", "For how many?"]
    assert replies[2].messages == ["Sorry, I didn't catch that.", "For how many?"]
    assert replies[3].asked == "day"


@pytest.mark.parametrize("text", ["cancel my booking", "I want to change my booking", "please move my reservation"])
def test_a_booking_from_another_conversation_is_not_made_again(cafe, text):
    assert "nothing from this conversation to change or cancel" in Bot.load(cafe).respond(text).text
