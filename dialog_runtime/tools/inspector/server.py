"""The inspector's server: on loopback only, and only for its own page."""

import inspect
import json
import re
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from dialog_runtime.errors import ConfigError, DialogError, InputError
from dialog_runtime.tools.inspector.documents import Conflict
from dialog_runtime.tools.inspector.html import page
from dialog_runtime.tools.inspector.peers import is_other_user
from dialog_runtime.tools.inspector.workbench import Workbench

HOST = "127.0.0.1"
MAX_BODY_BYTES = 8_000_000

# Any port, since a tunnel may change it. Other names would let a web page in by rebinding its DNS.
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY"}


class InspectorServer(ThreadingHTTPServer):
    def __init__(self, workbench: Workbench, port: int) -> None:
        """Port 0 takes any free one."""
        self.workbench = workbench
        super().__init__((HOST, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: InspectorServer
    timeout = 30

    def do_GET(self) -> None:
        if not self._is_own():
            self._refuse()
        elif self.path.partition("?")[0] == "/":
            self._send(HTTPStatus.OK, "text/html", page(None))
        else:
            self._fail(HTTPStatus.NOT_FOUND, "There is only one page, at /.")

    def do_POST(self) -> None:
        workbench, name = self.server.workbench, self.path.removeprefix("/api/")
        # Another site can't send JSON without asking first, and is never told that it may.
        if not self._is_own() or self.headers.get_content_type() != "application/json":
            return self._refuse()
        if name not in workbench.REQUESTS:
            return self._fail(HTTPStatus.NOT_FOUND, "There is no such request.")
        method = getattr(workbench, name)
        try:
            answer = method(**self._fields(list(inspect.signature(method).parameters)))
        except ConfigError as error:
            return self._fail(HTTPStatus.UNPROCESSABLE_ENTITY, *error.problems)
        except (DialogError, OSError) as error:
            return self._fail(
                HTTPStatus.CONFLICT if isinstance(error, Conflict) else HTTPStatus.BAD_REQUEST, str(error)
            )
        return self._send(HTTPStatus.OK, "application/json", json.dumps(answer, default=str).encode())

    def log_message(self, format: str, *arguments: Any) -> None:
        """The page asks for the status every second, which would fill the terminal."""

    def _is_own(self) -> bool:
        if is_other_user(self.client_address[1], self.server.server_port):
            return False
        host = self.headers.get("Host", "")
        return bool(_OWN_HOST.fullmatch(host)) and self.headers.get("Origin", f"http://{host}") == f"http://{host}"

    def _fields(self, names: list[str]) -> dict[str, str]:
        try:
            if not 0 <= (length := int(self.headers.get("Content-Length", ""))) <= MAX_BODY_BYTES:
                raise InputError(f"The request is over {MAX_BODY_BYTES:,} bytes long.")
            body = json.loads(self.rfile.read(length))
            return {name: str.encode(body[name], errors="replace").decode() for name in names}
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise InputError(f"The request must be a JSON object with these texts: {', '.join(names)}.") from error

    def _refuse(self) -> None:
        self._fail(HTTPStatus.FORBIDDEN, f"The inspector answers only its own page, at {self.server.url}")

    def _fail(self, status: HTTPStatus, *problems: str) -> None:
        shown = problems if status == HTTPStatus.FORBIDDEN else self.server.workbench.shortened(list(problems))
        self._send(status, "application/json", json.dumps({"mistakes": shown}).encode())

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        for name, value in {"Content-Type": f"{kind}; charset=utf-8", "Content-Length": len(body), **_HEADERS}.items():
            self.send_header(name, str(value))
        self.end_headers()
        with suppress(ConnectionError):  # The tab may have been closed meanwhile.
            self.wfile.write(body)
