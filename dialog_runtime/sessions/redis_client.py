"""Running Lua scripts on Redis.

It uses redis-py's connections, but not its client, which adds to each command about as much time as a turn takes.
"""

import asyncio
import hashlib
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from dialog_runtime.database.pool import Pool
from dialog_runtime.errors import InputError
from dialog_runtime.sessions.errors import unreachable
from dialog_runtime.system.workers import TimeLimitError, Workers


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.digest = hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest().encode()


class Call(NamedTuple):
    script: Script
    arguments: Sequence[str | bytes | float]
    """As EVAL takes them: the number of keys, the keys, and the rest."""


class RedisClient:
    """Thread-safe. A call is sent again if its connection breaks. Both ways to run one raise `StoreError`."""

    def __init__(self, url: str, timeout_s: float, workers: Workers) -> None:
        """Connects to nothing yet."""
        try:
            settings = redis.ConnectionPool.from_url(
                url,
                decode_responses=True,
                socket_timeout=timeout_s,
                socket_connect_timeout=timeout_s,
                retry=Retry(NoBackoff(), 0),
            )
            connection = partial(settings.connection_class, **settings.connection_kwargs)
            connection()  # Checks the options.
        except (ValueError, TypeError) as error:
            raise InputError("The session store's URL is not one that redis-py reads. Check it.") from error
        self._pool: Pool[Any] = Pool(connection, lambda one: one.disconnect())
        self._workers = workers
        self._batches: dict[asyncio.AbstractEventLoop, tuple[list[Call], asyncio.Task[list[Any]]]] = {}

    def run(self, call: Call) -> Any:
        return _checked(self._run_all([call])[0])

    async def arun(self, call: Call) -> Any:
        """The calls that an event loop makes at about the same time share one thread and one round trip."""
        loop = asyncio.get_running_loop()
        if (batch := self._batches.get(loop)) is None:
            calls: list[Call] = []
            batch = self._batches[loop] = calls, loop.create_task(self._run_batch(loop, calls))
        calls, answers = batch
        position = len(calls)
        calls.append(call)
        try:
            return _checked((await answers)[position])
        finally:
            if self._batches.get(loop) is batch:  # It was cancelled before it began.
                del self._batches[loop]

    async def _run_batch(self, loop: asyncio.AbstractEventLoop, calls: list[Call]) -> list[Any]:
        del self._batches[loop]
        try:
            return await self._workers.arun(partial(self._run_all, calls))
        except TimeLimitError as error:
            return [error] * len(calls)

    def _run_all(self, calls: list[Call]) -> list[Any]:
        """For each call, its answer or its error."""
        connection = self._pool.take()
        try:
            try:
                return _exchange(connection, calls)
            except redis.ConnectionError:  # An idle connection doesn't outlive a restart of the server.
                return _exchange(connection, calls)
        except redis.RedisError as error:
            return [error] * len(calls)
        finally:
            self._pool.give_back(connection)


def _exchange(connection: Any, calls: list[Call]) -> list[Any]:
    answers = _send(connection, [(b"EVALSHA", script.digest, *arguments) for script, arguments in calls])
    for position, answer in enumerate(answers):
        if isinstance(answer, redis.exceptions.NoScriptError):  # The server keeps a script once it has run it.
            script, arguments = calls[position]
            (answers[position],) = _send(connection, [(b"EVAL", script.source, *arguments)])
    return answers


def _send(connection: Any, commands: list[tuple[Any, ...]]) -> list[Any]:
    answers = []
    try:
        connection.connect()
        connection.send_packed_command([b"".join(connection.pack_commands(commands))])
        for _ in commands:
            try:
                answers.append(connection.read_response())
            except redis.ResponseError as error:
                answers.append(error)
    except BaseException:
        connection.disconnect()  # Or else the next call would get this one's answer.
        raise
    return answers


def _checked(answer: Any) -> Any:
    if isinstance(answer, Exception):
        raise unreachable(answer) from answer
    return answer
