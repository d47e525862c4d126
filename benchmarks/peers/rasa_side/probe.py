"""Trains, drives and times Rasa from inside its own environment, so it is Python 3.10 and imports nothing of ours.

python probe.py               reads [job, arguments] as JSON from each line, and writes the result on a line
python probe.py PROJECT PORT  serves the project's REST channel
"""

import asyncio
import json
import logging
import os
import sys
import time
from collections.abc import Awaitable
from pathlib import Path
from typing import Any

import rasa.engine.recipes.default_components  # noqa: F401 (so that importing is not counted as training)
from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.core.run import serve_application
from rasa.core.utils import AvailableEndpoints
from rasa.model_training import train as train_project
from rasa.utils.common import configure_logging_and_warnings
from rasa.utils.endpoints import EndpointConfig
from rasa.utils.log_utils import configure_structlog
from rasa.utils.tensorflow.environment import setup_tf_environment

_MODEL = "model.tar.gz"


class Jobs:
    """All but `train` use the project that was last loaded."""

    async def load(self, project: str) -> None:
        self._actions = Actions()
        self._agent = Agent.load(Path(project, _MODEL), action_endpoint=self._actions)

    async def train(self, project: str) -> float:
        """The CPU seconds that it takes."""
        domain, config, data = (f"{project}/{name}.yml" for name in ("domain", "config", "data"))
        started = time.process_time()
        train_project(domain, config, [data], output=project, fixed_model_name=_MODEL)
        return time.process_time() - started

    async def classify(self, texts: list[str]) -> list[tuple[str, float]]:
        intents = [(await self._agent.parse_message(text))["intent"] for text in texts]
        return [(str(intent["name"]), float(intent["confidence"])) for intent in intents]

    async def time_classifying(self, texts: list[str]) -> list[float]:
        return [await _microseconds(self._agent.parse_message(text)) for text in texts]

    async def respond(self, turn: dict[str, Any]) -> dict[str, Any]:
        """`turn` is a body for the REST channel."""
        self._actions.called.clear()
        replies = await self._agent.handle_message(_message(turn))
        tracker = await self._agent.tracker_store.retrieve(turn["sender"])
        return {
            "text": " ".join(reply["text"] for reply in replies),
            "form": tracker.active_loop_name,
            "slots": {name: value for name, value in tracker.current_slot_values().items() if value is not None},
            "called": self._actions.called,
        }

    async def time_turns(self, turns: list[dict[str, Any]]) -> list[float]:
        return [await _microseconds(self._agent.handle_message(message)) for message in map(_message, turns)]


class Actions(EndpointConfig):
    """Answers custom actions at once. A real bot would call an action server over HTTP here."""

    def __init__(self) -> None:
        super().__init__(enable_selective_domain=True)
        self.called: list[str] = []

    async def request(self, *, json: dict[str, Any], **_: Any) -> dict[str, Any]:
        self.called.append(json["next_action"])
        return {"events": [], "responses": [{"text": "Done."}]}


def _message(turn: dict[str, Any]) -> UserMessage:
    return UserMessage(turn["message"], sender_id=turn["sender"], metadata=turn["metadata"])


async def _microseconds(call: Awaitable[Any]) -> float:
    started = time.perf_counter_ns()
    await call
    return (time.perf_counter_ns() - started) / 1000


async def _do_jobs() -> None:
    results, jobs = os.fdopen(os.dup(1), "w"), Jobs()
    os.dup2(2, 1)  # Whatever Rasa prints must not mix with the results.
    for job, arguments in map(json.loads, sys.stdin):
        print(json.dumps(await getattr(jobs, job)(**arguments)), file=results, flush=True)


def _serve(project: str, port: str) -> None:
    model, endpoints = f"{project}/{_MODEL}", AvailableEndpoints(action=Actions())
    serve_application(model, "rest", interface="127.0.0.1", port=int(port), enable_api=False, endpoints=endpoints)


if __name__ == "__main__":
    # As the `rasa` command does. Without it, every turn renders debug messages.
    configure_logging_and_warnings(logging.ERROR)
    configure_structlog(logging.ERROR)
    setup_tf_environment()
    if sys.argv[1:]:
        _serve(*sys.argv[1:])
    else:
        asyncio.run(_do_jobs())
