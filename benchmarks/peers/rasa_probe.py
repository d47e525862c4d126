"""Trains and times Rasa from inside its own environment, so it is Python 3.10 and imports nothing of ours.

python rasa_probe.py REQUEST RESULT reads {"job": name, **arguments} from one JSON file, and writes to the other.
"""

import asyncio
import json
import logging
import sys
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import rasa.engine.recipes.default_components  # noqa: F401 (so that importing is not counted as training)
from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.model_training import train as train_project
from rasa.utils.common import configure_logging_and_warnings
from rasa.utils.log_utils import configure_structlog
from rasa.utils.tensorflow.environment import setup_tf_environment


def train() -> float:
    """The CPU seconds that the project in the current folder takes."""
    started = time.process_time()
    train_project("domain.yml", "config.yml", ["data.yml"], output=".", fixed_model_name="model")
    return time.process_time() - started


def predict(model: str, texts: list[str]) -> list[str]:
    """The best intent of each text, even where the fallback classifier rejects it."""
    agent = Agent.load(model)

    async def best(text: str) -> str:
        ranking = (await agent.parse_message(text))["intent_ranking"]
        return next(str(intent["name"]) for intent in ranking if intent["name"] != "nlu_fallback")

    return [asyncio.run(best(text)) for text in texts]


def time_all(intents: dict[str, Any], dialogues: dict[str, Any]) -> dict[str, list[float]]:
    """Each argument has a `model`, and the inputs to `warm_up` on and to be `timed`."""

    async def run() -> dict[str, list[float]]:
        classifier, bot = Agent.load(intents["model"]), Agent.load(dialogues["model"])
        for stage in ("warm_up", "timed"):
            turns = [turn for conversation in dialogues[stage] for turn in conversation]
            times = {
                "intents": [(await _timed(classifier.parse_message(text)))[0] for text in intents[stage]],
                "classify": [(await _timed(bot.parse_message(text)))[0] for text in turns],
                "turn": await _converse(bot, dialogues[stage], stage),
            }
        return times

    return asyncio.run(run())


async def _converse(agent: Agent, conversations: list[list[str]], prefix: str) -> list[float]:
    times, has_filled = [], False
    for number, turns in enumerate(conversations):
        for text in turns:
            elapsed, replies = await _timed(agent.handle_message(UserMessage(text, sender_id=f"{prefix}-{number}")))
            if not replies:
                sys.exit(f"Rasa gave no reply to {text!r}.")
            times.append(elapsed)
        tracker = await agent.tracker_store.retrieve(f"{prefix}-{number}")
        has_filled |= bool(tracker.get_slot("area"))
    if not has_filled:
        sys.exit("Rasa filled no slot.")
    return times


async def _timed(call: Awaitable[Any]) -> tuple[float, Any]:
    started = time.perf_counter_ns()
    result = await call
    return (time.perf_counter_ns() - started) / 1000, result


if __name__ == "__main__":
    # As the `rasa` command does. Without it, every turn renders debug messages.
    configure_logging_and_warnings(logging.ERROR)
    configure_structlog(logging.ERROR)
    setup_tf_environment()
    request = json.loads(Path(sys.argv[1]).read_text())
    jobs: dict[str, Callable[..., object]] = {"train": train, "predict": predict, "time": time_all}
    job = jobs[request.pop("job")]
    Path(sys.argv[2]).write_text(json.dumps(job(**request)))
