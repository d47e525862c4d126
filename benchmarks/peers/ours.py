"""dialog-runtime, measured as the peers are."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import yaml
from servers import free_port

from benchmarks.peers.libraries import Classify
from benchmarks.peers.rows import Install, Latency, Serving
from benchmarks.peers.serving import Api, installed, measure_http
from benchmarks.peers.tasks import SLOTS, Dialogues, Example
from benchmarks.timing import microseconds
from dialog_runtime import Bot
from dialog_runtime.logs.records import Labelled
from dialog_training.corpus.labelled import as_examples
from dialog_training.corpus.sources import Sources
from dialog_training.loop import Run
from dialog_training.options import Options
from dialog_training.pipeline import train_bot

MINILM = "sentence-transformers/all-MiniLM-L6-v2"

_CHECKOUT = Path(__file__).parents[2]


def train(options: Options, examples: list[Example], folder: Path) -> None:
    train_bot(Sources(examples=as_examples(Labelled(*example) for example in examples)), folder, options, Run())


def load(folder: Path) -> Classify:
    bot = Bot.load(folder)
    return lambda text: bot.classify([text])[0].best


def training_version() -> str:
    """Changes with the training code, so that no model of ours is kept from before a change."""
    sources = b"".join(file.read_bytes() for file in sorted((_CHECKOUT / "training").rglob("*.py")))
    return hashlib.sha256(sources).hexdigest()[:12]


def serving(dialogues: Dialogues, unit: Callable[[], float]) -> Serving:
    with tempfile.TemporaryDirectory() as scratch:
        folder = _wired(dialogues.bot, Path(scratch, "bot"))
        bot = Bot.load(folder)
        _times(bot, dialogues.warm_up, "warm-up")
        classify, turn = _times(bot, dialogues.timed, "timed")
        unit_us, port = unit(), free_port()
        command = [sys.executable, "-m", "dialog_runtime", "serve", str(folder), "--port", str(port)]
        api = Api(f"http://127.0.0.1:{port}/v1/turns", text="text", session="session")
        http = measure_http(command, os.environ, api, dialogues)
    return Serving(Latency.of(classify, unit_us), Latency.of(turn, unit_us), http, install("server"))


def install(*extras: str) -> Install:
    """Of a real install into an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable]
        command += ["--target", folder, "--constraint", "constraints.txt", f".[{','.join(extras)}]"]
        subprocess.run(command, cwd=_CHECKOUT, check=True)
        return installed(Path(folder))


def _wired(trained: Path, folder: Path) -> Path:
    """A copy of the bot with the slots, and a fixed reply for each category."""
    shutil.copytree(trained, folder)
    slots = {slot: {"values": values} for slot, values in SLOTS.items()}
    with (folder / "bot.yaml").open("a") as settings:
        settings.write("\n" + yaml.safe_dump({"slots": slots}))
    for file in (folder / "strategies").iterdir():
        file.write_text(yaml.safe_dump({"category": file.stem, "template": f"That was {file.stem}."}))
    return folder


def _times(bot: Bot, conversations: list[list[str]], prefix: str) -> tuple[np.ndarray, np.ndarray]:
    """Of classifying each turn, and of answering it."""
    classify = microseconds(lambda text: bot.classify([text]), [turn for turns in conversations for turn in turns])
    answers = [
        microseconds(partial(bot.respond, session=f"{prefix}-{number}"), turns)
        for number, turns in enumerate(conversations)
    ]
    return classify, np.concatenate(answers)
