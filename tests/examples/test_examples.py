"""The example bots pass their own written conversations."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dialog_runtime.cli.main import main
from dialog_runtime.replay import play, read_scripts

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def ryokan(tmp_path_factory):
    folder = shutil.copytree(EXAMPLES / "ryokan", tmp_path_factory.mktemp("ryokan") / "bot")
    assert main(["train", str(folder / "logs.jsonl"), "--out", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    folder = shutil.copytree(EXAMPLES / "bank", tmp_path_factory.mktemp("bank") / "bot")
    assert main(["train", "--out", str(folder)]) == 0
    return folder


@pytest.mark.parametrize("script", read_scripts(EXAMPLES / "restaurant"), ids=str)
def test_restaurant(script):
    assert play(EXAMPLES / "restaurant", script) is None


@pytest.mark.parametrize("script", read_scripts(EXAMPLES / "ryokan"), ids=lambda script: f"line {script.place.line}")
def test_ryokan(ryokan, script):
    assert play(ryokan, script) is None


@pytest.mark.parametrize("script", read_scripts(EXAMPLES / "bank"), ids=str)
def test_bank(bank, script):
    assert play(bank, script) is None


def test_the_bank_takes_under_200_lines_beside_its_examples():
    files = [file.read_text() for file in (EXAMPLES / "bank").rglob("*.yaml")]
    assert sum(re.sub(r"examples:\n(  - .*\n)+", "", text).count("\n") for text in files) < 200


def test_the_demos_model_is_small():
    assert 0 < sum(file.stat().st_size for file in (EXAMPLES / "restaurant" / "exports").rglob("*")) < 3_000_000


def test_output_to_a_pipe_is_utf8_whatever_the_locale(diner):
    bot = diner({"strategies/greet.yaml": "category: greet\ntemplate: いらっしゃいませ"})
    command = [sys.executable, "-m", "dialog_runtime", "chat", bot]
    said = subprocess.check_output(command, input=b"hello\n", env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert said.decode().strip() == "いらっしゃいませ"
