"""The ASGI app."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, nullcontext
from typing import Any

from starlette.middleware.cors import CORSMiddleware
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from dialog_runtime.bot import Bot
from dialog_runtime.errors import InputError
from dialog_runtime.server.access import TOKEN_VARIABLE, Audience, Gate
from dialog_runtime.server.api import TURNS_PATH, Api
from dialog_runtime.server.chat.api import ChatApi
from dialog_runtime.server.chat.files import page_routes
from dialog_runtime.server.endpoint import Call, Endpoint, Operation
from dialog_runtime.server.metrics import Metrics
from dialog_runtime.server.openapi import describe
from dialog_runtime.server.processes import check_shared, host_workers
from dialog_runtime.server.rasa import RasaApi
from dialog_runtime.server.rate_limit import MESSAGES_PER_MINUTE, RateLimit
from dialog_runtime.watcher import Watcher


def create_app(
    bot: Bot,
    *,
    token: str | None = None,
    origins: Sequence[str] = (),
    public: bool = False,
    chat: bool = False,
    messages_per_minute: int = MESSAGES_PER_MINUTE,
    watch: bool = False,
) -> ASGIApp:
    """An app to run or to mount. Without a `token`, it answers only direct requests from this machine.

    `origins` are the web pages that may call it. If it is `public`, anyone may get a token for a new session.
    With `chat`, anyone may talk to the bot at /chat. Such sessions may send `messages_per_minute`; 0 lifts the limit.
    With `watch`, it reloads the bot when its files change; that needs the lifespan, which a mounted app doesn't get.
    """
    if public and token is None:
        raise InputError(f"A public server signs browsers' tokens with its own. Set {TOKEN_VARIABLE}.")
    check_shared(bot, host_workers())
    gate, rate_limit, metrics = Gate(token, origins), RateLimit(messages_per_minute), Metrics()
    api = Api(bot, gate, rate_limit, metrics)
    operations = [*api.operations(public=public), *RasaApi(api).operations()]

    async def description(call: Call) -> dict[str, Any]:
        return {**describe(operations), "servers": [{"url": call.scope.get("root_path") or "/"}]}

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        with Watcher(bot) if watch else nullcontext():
            yield

    undescribed = [Operation("GET", "/openapi.json", Audience.ANYONE, description)]
    undescribed += ChatApi(api, gate).operations(has_token=token is not None) if chat else []
    by_path: dict[str, list[Operation]] = {}
    for operation in [*operations, *undescribed]:
        by_path.setdefault(operation.path, []).append(operation)
    endpoints = {path: Endpoint(group, gate, rate_limit, metrics) for path, group in by_path.items()}
    routes = [Route(path, endpoint) for path, endpoint in endpoints.items()]
    routes += page_routes(bot, origins) if chat else []
    router = Router(routes, redirect_slashes=False, default=Endpoint([], gate, rate_limit, metrics), lifespan=lifespan)

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        is_turn = scope.get("path") == TURNS_PATH and not scope.get("root_path")  # Too frequent to search routes for.
        await (endpoints[TURNS_PATH] if is_turn else router)(scope, receive, send)

    if not origins:
        return app
    return CORSMiddleware(app, origins, allow_methods=["GET", "POST", "DELETE"], allow_headers=["Authorization"])
