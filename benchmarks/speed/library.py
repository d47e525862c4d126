"""The interfaces that run inside the caller's process. Each gives the microseconds of every turn, from load on."""

import asyncio
import multiprocessing
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor

import numpy as np

from benchmarks.speed.scripts import Script, Subject
from benchmarks.timing import microseconds
from dialog_runtime import Bot, Reply
from dialog_runtime.tools.prediction import predictor

Interface = Callable[[Subject, Script], np.ndarray]

_BATCHES = 3


def in_new_process(interface: Interface, subject: Subject) -> np.ndarray:
    """So that whatever is put off until a first turn shows. The subject's bots are loaded there one after another."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return np.concatenate([process.submit(interface, subject, script).result() for script in subject.scripts])


def called(subject: Subject, script: Script) -> np.ndarray:
    bot = _load(subject, script)
    if subject.feature == "category":
        return microseconds(lambda text: bot.classify([text]), script.texts)
    if subject.feature == "act":
        return microseconds(lambda pair: bot.act(*pair), script.with_history())
    times = []
    for session, text in _in_sessions(script):
        started = time.perf_counter_ns()
        reply = bot.respond(text, session=session)
        times += _counted(time.perf_counter_ns() - started, reply, subject)
    return np.array(times)


def awaited(subject: Subject, script: Script) -> np.ndarray:
    async def converse(bot: Bot) -> np.ndarray:
        times = []
        for session, text in _in_sessions(script):
            started = time.perf_counter_ns()
            reply = await bot.arespond(text, session=session)
            times += _counted(time.perf_counter_ns() - started, reply, subject)
        return np.array(times)

    return asyncio.run(converse(_load(subject, script)))


def batched(subject: Subject, script: Script) -> np.ndarray:
    """Of classifying all the turns at once, for each."""
    texts = script.texts
    return microseconds(_load(subject, script).classify, [texts] * _BATCHES) / len(texts)


def predicted(subject: Subject, script: Script) -> np.ndarray:
    """Of each line that the `predict` command would write."""
    predict, moments = predictor(script.folder, subject.feature), [time.perf_counter_ns()]
    moments += (time.perf_counter_ns() for conversation in script.conversations for _ in predict(conversation))
    return np.diff(moments) / 1000


def _load(subject: Subject, script: Script) -> Bot:
    now = script.now
    return Bot.load(script.folder, sessions=subject.store, clock=(lambda: now) if now else None)


def _in_sessions(script: Script) -> Iterator[tuple[str, str]]:
    for turns in script.turns:
        session = uuid.uuid4().hex  # A shared store still has the sessions of earlier rounds.
        yield from ((session, text) for text in turns)


def _counted(elapsed_ns: int, reply: Reply, subject: Subject) -> list[float]:
    if reply.error:
        raise reply.error
    return [elapsed_ns / 1000] if subject.answered_by in (None, reply.strategy) else []
