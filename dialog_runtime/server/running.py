"""Running the app under uvicorn, in one process or several."""

import gc
import json
import logging
import os
import signal
import sys
import tempfile
import threading
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from dialog_runtime.bot import Bot
from dialog_runtime.errors import InputError
from dialog_runtime.server.access import TOKEN_VARIABLE, is_loopback
from dialog_runtime.server.app import create_app
from dialog_runtime.server.header_limit import HeaderLimitingProtocol
from dialog_runtime.server.metrics import SHARED_FOLDER_VARIABLE
from dialog_runtime.server.processes import check_shared

SHUTDOWN_S = 25
"""From the signal to the end of the process, whatever hooks do."""

log = logging.getLogger("dialog_runtime")

_SERVICE_VARIABLE = "DIALOG_RUNTIME_SERVICE"
_HEALTH_CHECK_S = 15
"""How long a worker may be silent before uvicorn kills it. The default of 5 s kills those that a busy host holds up.

If a worker dies during a check, uvicorn waits this long too, and meanwhile handles no signal.
"""
_OBJECTS_BEFORE_COLLECTING = 20_000
"""Python's default is less than a few open requests hold, so it would search for cycles all the time."""


@dataclass(frozen=True, kw_only=True)
class Service:
    """All that a worker needs to build its app."""

    bot: str
    sessions: str
    turn_log: str | None
    origins: list[str]
    public: bool
    chat: bool
    messages_per_minute: int
    watch: bool

    def load(self) -> Bot:
        return Bot.load(self.bot, sessions=self.sessions, turn_log=self.turn_log)

    def app(self, bot: Bot) -> ASGIApp:
        token = os.environ.get(TOKEN_VARIABLE) or None
        return create_app(
            bot,
            token=token,
            origins=self.origins,
            public=self.public,
            chat=self.chat,
            messages_per_minute=self.messages_per_minute,
            watch=self.watch,
        )


def serve(service: Service, *, host: str, port: int, workers: int) -> None:
    """Returns after SIGINT or SIGTERM, once the turns in progress have been answered."""
    if not (is_loopback(host) or os.environ.get(TOKEN_VARIABLE)):
        raise InputError(
            f"Other machines can reach '{host}', so it needs a token. "
            f"Set one: export {TOKEN_VARIABLE}=$(openssl rand -hex 24)"
        )
    bot = service.load()  # Here too, so that a mistake is reported once, and not by each worker for ever.
    check_shared(bot, workers)
    app = service.app(bot)
    bot.store.count()
    _prepare_process()
    if service.chat:
        log.info("The chat is at http://%s:%d/chat", f"[{host}]" if ":" in host else host, port)
    # uvicorn raises the signal again when it has shut down, which would skip all cleaning up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with tempfile.TemporaryDirectory(prefix="dialog-runtime-metrics-") as folder:
        if workers > 1:
            os.environ[_SERVICE_VARIABLE] = json.dumps(asdict(service))
            os.environ.setdefault(SHARED_FOLDER_VARIABLE, folder)
        uvicorn.run(
            f"{__name__}:worker_app" if workers > 1 else lambda: _with_bounded_shutdown(app),
            factory=True,
            host=host,
            port=port,
            workers=workers,
            access_log=False,  # Paths and queries hold sessions' names and tokens.
            proxy_headers=False,
            server_header=False,
            http=HeaderLimitingProtocol,
            ws="none",
            timeout_keep_alive=75,  # Past the usual 60 s of proxies, so that none sends into a closing connection.
            timeout_graceful_shutdown=SHUTDOWN_S - 2,
            timeout_worker_healthcheck=_HEALTH_CHECK_S,
        )


def worker_app() -> ASGIApp:
    service = Service(**json.loads(os.environ[_SERVICE_VARIABLE]))
    app = service.app(service.load())
    _prepare_process()
    return _with_bounded_shutdown(app)


def _with_bounded_shutdown(app: ASGIApp) -> ASGIApp:
    """uvicorn calls an app's factory after it has set its signal handlers, so these come on top of them."""

    def on_signal(begin_shutdown: Any, *arguments: Any) -> None:
        # A hook may block the loop, ignore being cancelled, or have started a thread that Python would wait for.
        timer = threading.Timer(SHUTDOWN_S - 1, os._exit, [0])
        timer.daemon = True
        timer.start()
        begin_shutdown(*arguments)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, partial(on_signal, signal.getsignal(number)))
    return app


def _prepare_process() -> None:
    """The process is the server's own here, as an embedding host's is not."""
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
