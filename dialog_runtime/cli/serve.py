"""`dialog-runtime serve`."""

import os
from argparse import ArgumentParser, Namespace

from dialog_runtime.errors import InputError, needs_extra
from dialog_runtime.sessions.urls import MEMORY

_SESSIONS_VARIABLE = "DIALOG_RUNTIME_SESSIONS"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("bot", metavar="BOT", help="the bot folder")
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: %(default)s")
    parser.add_argument(
        "--host", default="127.0.0.1", help="any address but loopback needs a token in DIALOG_RUNTIME_TOKEN"
    )
    parser.add_argument("--workers", type=int, default=1, metavar="N", help="processes; several need --sessions")
    parser.add_argument(
        "--sessions",
        default=os.environ.get(_SESSIONS_VARIABLE) or MEMORY,
        metavar="URL",
        help=f"a SQLite, PostgreSQL or Redis URL (default: {_SESSIONS_VARIABLE}, or else memory)",
    )
    parser.add_argument(
        "--origin", action="append", default=[], metavar="URL", help="a web page that may call; repeat for more"
    )
    parser.add_argument("--public", action="store_true", help="give anyone a token for a new session of their own")
    parser.add_argument("--chat", action="store_true", help="let anyone talk to the bot, at /chat or in a widget")
    parser.add_argument(
        "--messages-per-minute",
        type=int,
        metavar="N",
        help="the rate limit of a session from --public or --chat (default: 30; 0 for none)",
    )
    parser.add_argument("--turn-log", metavar="FILE", help="write the conversations there, private text included")
    parser.add_argument("--no-reload", action="store_true", help="don't reload the bot when its files change")


def run(arguments: Namespace) -> None:
    if not 0 <= arguments.port <= 65535 or arguments.workers < 1:
        raise InputError("--port takes a number up to 65535, and --workers one from 1.")
    with needs_extra("server"):
        from dialog_runtime.server.rate_limit import MESSAGES_PER_MINUTE
        from dialog_runtime.server.running import Service, serve

    rate = arguments.messages_per_minute
    service = Service(
        bot=arguments.bot,
        sessions=arguments.sessions,
        turn_log=arguments.turn_log,
        origins=arguments.origin,
        public=arguments.public,
        chat=arguments.chat,
        messages_per_minute=MESSAGES_PER_MINUTE if rate is None else rate,
        watch=not arguments.no_reload,
    )
    serve(service, host=arguments.host, port=arguments.port, workers=arguments.workers)
