"""From an HTTP request to a typed handler and back.

An endpoint speaks ASGI itself: Starlette's request and response objects would cost a good part of what a turn does.
"""

import json
import logging
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, get_type_hints

import msgspec
from starlette.types import Receive, Scope, Send

from dialog_runtime.errors import ConfigError, DialogError, InputError, ModelError
from dialog_runtime.server.access import STRANGER, Audience, Caller, Gate, Issuer, Refusal
from dialog_runtime.server.bodies import Problem
from dialog_runtime.server.metrics import Metrics
from dialog_runtime.server.rate_limit import RateLimit
from dialog_runtime.sessions.errors import SessionBusyError, StoreError

MAX_BODY_BYTES = 2**20

log = logging.getLogger("dialog_runtime")

_STATUS_OF_ERROR: dict[type, int] = {
    InputError: 422,
    ConfigError: 422,
    ModelError: 422,
    SessionBusyError: 409,
    StoreError: 503,
}
_JSON = (b"content-type", b"application/json")
_PROMETHEUS_TEXT = (b"content-type", b"text/plain; version=0.0.4; charset=utf-8")
_HEADERS_OF_STATUS = {401: [(b"www-authenticate", b"Bearer")], 503: [(b"retry-after", b"1")]}
_ENCODER = msgspec.json.Encoder(enc_hook=str)


class Call(NamedTuple):
    caller: Caller
    scope: Scope


@dataclass(frozen=True)
class Operation:
    """The handler takes a `Call` and, if it has one, a `body`. It returns a JSON body, None, or bytes of text."""

    method: str
    path: str
    audience: Audience
    handler: Callable[..., Awaitable[Any]]

    @cached_property
    def body_type(self) -> Any:
        return get_type_hints(self.handler).get("body")


class Endpoint:
    """The operations of one path."""

    def __init__(self, operations: Sequence[Operation], gate: Gate, rate_limit: RateLimit, metrics: Metrics) -> None:
        self._operations = {operation.method: operation for operation in operations}
        self._route = operations[0].path if operations else "unknown"
        self._gate = gate
        self._rate_limit = rate_limit
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        started, headers = time.perf_counter(), [(b"cache-control", b"no-store")]
        try:
            result = await self._handle(scope, receive)
            status, content = (204, b"") if result is None else (200, _encode(result))
        except Exception as error:
            status, result = _explain(error)
            content = _encode(result)
            headers += _HEADERS_OF_STATUS.get(status, ())
            if isinstance(error, Refusal) and error.retry_after_s:
                headers.append((b"retry-after", b"%d" % error.retry_after_s))
        if status == 405:
            headers.append((b"allow", ", ".join(self._operations).encode()))
        if result is not None:
            headers += _PROMETHEUS_TEXT if content is result else _JSON, (b"content-length", b"%d" % len(content))
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": content})
        self._metrics.count_request(self._route, status, time.perf_counter() - started)

    async def _handle(self, scope: Scope, receive: Receive) -> Any:
        if not self._operations:
            raise Refusal(404, "There is no such path. /openapi.json lists them.")
        if (operation := self._operations.get("GET" if scope["method"] == "HEAD" else scope["method"])) is None:
            raise Refusal(405, f"This path takes {' or '.join(self._operations)}.")
        headers, caller = dict(scope["headers"]), STRANGER
        if operation.audience is not Audience.ANYONE or operation.body_type:
            caller = self._gate.identify(scope, headers)
        if not caller.belongs_to(operation.audience):
            raise self._gate.refusal(caller, operation.audience)
        if caller.session and caller.issuer is not Issuer.BACKEND:
            self._rate_limit.count_request(caller.session, scope)
        if operation.body_type is None:
            return await operation.handler(Call(caller, scope))
        body = _decode(await _read(headers, receive), operation.body_type)
        return await operation.handler(Call(caller, scope), body)


async def _read(headers: Mapping[bytes, bytes], receive: Receive) -> bytearray:
    body, has_more = bytearray(), True
    size = int(headers.get(b"content-length", 0))
    while has_more and size <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise Refusal(400, "The body was cut short.")
        body += message.get("body", b"")
        size, has_more = len(body), message.get("more_body", False)
    if size > MAX_BODY_BYTES:
        raise Refusal(413, f"The body is over the limit of {MAX_BODY_BYTES:,} bytes.")
    return body


def _decode(body: bytearray, shape: Any) -> Any:
    try:
        return msgspec.json.decode(body, type=shape)
    except (ValueError, RecursionError):
        pass  # Python's parser is slower, but takes the half of an emoji that a client cut.
    try:
        fields = json.loads(body or b"{}")
    except (ValueError, RecursionError) as error:
        raise Refusal(400, f"The body is not JSON in UTF-8 ({getattr(error, 'msg', 'unreadable')}).") from error
    try:
        return msgspec.convert(fields, shape)
    except ValueError as error:
        raise Refusal(422, f"{error}.") from error


def _encode(result: Any) -> bytes:
    if isinstance(result, bytes):
        return result
    try:
        return _ENCODER.encode(result)
    except UnicodeEncodeError:
        return json.dumps(msgspec.to_builtins(result, str_keys=True, enc_hook=str)).encode()


def _explain(error: Exception) -> tuple[int, Problem]:
    if isinstance(error, Refusal):
        return error.status, Problem(str(error))
    status = _STATUS_OF_ERROR.get(type(error), 500)
    if status < 500:
        return status, Problem(str(error))
    # The cause may name hosts and files, which are not for the caller.
    log.error("%s", error, exc_info=None if isinstance(error, DialogError) else error)
    cause = "The session store failed. Try again." if status == 503 else "The server failed."
    return status, Problem(f"{cause} Its log says why.")
