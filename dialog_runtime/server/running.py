"""Running the app under uvicorn, in one process or several."""

import gc
import json
import logging
import os
import signal
import sys
import tempfile
from dataclasses import asdict, dataclass

import uvicorn
from starlette.types import ASGIApp

from dialog_runtime.bot import Bot
from dialog_runtime.errors import InputError
from dialog_runtime.server.access import TOKEN_VARIABLE, is_loopback
from dialog_runtime.server.app import create_app
from dialog_runtime.server.metrics import SHARED_FOLDER_VARIABLE

SHUTDOWN_S = 25

_SERVICE_VARIABLE = "DIALOG_RUNTIME_SERVICE"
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
    watch: bool

    def load(self) -> Bot:
        return Bot.load(self.bot, sessions=self.sessions, turn_log=self.turn_log)

    def app(self, bot: Bot) -> ASGIApp:
        token = os.environ.get(TOKEN_VARIABLE) or None
        return create_app(bot, token=token, origins=self.origins, public=self.public, watch=self.watch)


def serve(service: Service, *, host: str, port: int, workers: int) -> None:
    """Returns after SIGINT or SIGTERM, once the turns in progress have been answered."""
    if not (is_loopback(host) or os.environ.get(TOKEN_VARIABLE)):
        raise InputError(
            f"Other machines can reach '{host}', so it needs a token. "
            f"Set one: export {TOKEN_VARIABLE}=$(openssl rand -hex 24)"
        )
    bot = service.load()  # Here too, so that a mistake is reported once, and not by each worker for ever.
    if workers > 1 and not bot.store.shared:
        raise InputError(
            "Each worker would have sessions of its own, and forget the others' turns. "
            "Add --sessions sqlite:///sessions.db, or the URL of Redis or PostgreSQL."
        )
    app = service.app(bot)
    bot.store.count()
    _prepare_process()
    # uvicorn raises the signal again when it has shut down, which would skip all cleaning up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with tempfile.TemporaryDirectory(prefix="dialog-runtime-metrics-") as folder:
        if workers > 1:
            os.environ[_SERVICE_VARIABLE] = json.dumps(asdict(service))
            os.environ.setdefault(SHARED_FOLDER_VARIABLE, folder)
        uvicorn.run(
            f"{__name__}:worker_app" if workers > 1 else app,
            factory=workers > 1,
            host=host,
            port=port,
            workers=workers,
            access_log=False,  # Paths and queries hold sessions' names and tokens.
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=75,  # Past the usual 60 s of proxies, so that none sends into a closing connection.
            timeout_graceful_shutdown=SHUTDOWN_S,
            timeout_worker_healthcheck=60,  # By default, a worker that a busy host holds up for 5 s is killed.
        )


def worker_app() -> ASGIApp:
    service = Service(**json.loads(os.environ[_SERVICE_VARIABLE]))
    app = service.app(service.load())
    _prepare_process()
    return app


def _prepare_process() -> None:
    """The process is the server's own here, as an embedding host's is not."""
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    logging.basicConfig(format="%(message)s")
    logging.getLogger("dialog_runtime").setLevel(logging.INFO)
