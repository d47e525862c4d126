"""Who is calling: the backend, which may do anything; a browser, which has one session; or a stranger."""

import base64
import hmac
import ipaddress
import time
from collections.abc import Mapping, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qs

from starlette.types import Scope

from dialog_runtime.errors import DialogError, InputError

TOKEN_VARIABLE = "DIALOG_RUNTIME_TOKEN"
MIN_TOKEN_CHARS = 16
BROWSER_TOKEN_S = 24 * 3600

_PROXY_HEADERS = frozenset({b"forwarded", b"x-forwarded-for", b"x-forwarded-host", b"x-real-ip", b"via"})


class Refusal(DialogError):
    def __init__(self, status: int, cause: str, *, retry_after_s: int | None = None) -> None:
        super().__init__(cause)
        self.status = status
        self.retry_after_s = retry_after_s


class Audience(Enum):
    """Who may call an operation."""

    ANYONE = "anyone"
    BROWSERS = "browsers"
    CHAT = "chat"
    BACKEND = "backend"


class Issuer(Enum):
    """Where a browser's token came from. Anyone can get the last two, so they have a rate limit."""

    BACKEND = ""
    PUBLIC = ".public"
    CHAT = ".chat"


class Caller(NamedTuple):
    is_backend: bool = False
    session: str | None = None
    """The one session that a browser's token is good for."""
    issuer: Issuer = Issuer.BACKEND

    def belongs_to(self, audience: Audience) -> bool:
        if audience is Audience.ANYONE:
            return True
        if self.issuer is Issuer.CHAT:
            return audience is Audience.CHAT
        if audience is Audience.BROWSERS:
            return self.is_backend or self.session is not None
        return self.is_backend and audience is Audience.BACKEND

    def may_use(self, session: str | None) -> str | None:
        """The session that a request is about, given the one that it names."""
        if self.is_backend:
            return session
        if session not in (None, self.session):
            raise Refusal(403, "This token is for another session.")
        return self.session


STRANGER = Caller()
_BACKEND = Caller(is_backend=True)


class Gate:
    """A browser's token is signed with the backend's, so any replica can check it and none has to keep it."""

    def __init__(self, token: str | None, origins: Sequence[str]) -> None:
        if token is not None and not (len(token) >= MIN_TOKEN_CHARS and token.isascii() and token.split() == [token]):
            raise InputError(
                f"The token needs {MIN_TOKEN_CHARS} or more ASCII characters, and no spaces. "
                "Make one with: openssl rand -hex 24"
            )
        for origin in origins:
            if origin != "*" and (origin.count("/") != 2 or "://" not in origin):
                raise InputError(f"'{origin}' is not an origin. Write it as https://example.com, with no path.")
        if token is None and "*" in origins:
            raise InputError(f"The origin * would trust every web page. List the origins, or set {TOKEN_VARIABLE}.")
        self._token = (token or "").encode()
        self._origins = {origin.encode() for origin in origins}

    def identify(self, scope: Scope, headers: Mapping[bytes, bytes]) -> Caller:
        """Raises `Refusal` for a wrong token."""
        shown = _shown_token(scope, headers)
        if self._token:
            if shown is None:
                return STRANGER
            return _BACKEND if hmac.compare_digest(shown, self._token) else self._browser(shown)
        if not _is_local(scope, headers):
            return STRANGER
        origin = headers.get(b"origin")
        # Any page that is open on this machine can post to loopback, whether or not it may read the answer.
        if origin and origin not in self._origins and origin.partition(b"://")[2] != headers.get(b"host"):
            raise Refusal(403, "This web page's origin is not allowed. List it with --origin.")
        return self._browser(shown) if shown else _BACKEND

    def refusal(self, caller: Caller, audience: Audience) -> Refusal:
        if audience is Audience.CHAT:
            return Refusal(401, "This needs a token from POST /chat/sessions.")
        if caller.issuer is Issuer.CHAT:
            return Refusal(403, "This token is good for the chat alone.")
        if caller.session:
            return Refusal(403, "This needs the backend's token, not a browser's.")
        if self._token:
            return Refusal(401, "This needs a token. Send the header 'Authorization: Bearer TOKEN'.")
        return Refusal(401, f"Without a token, only direct requests to localhost are answered. Set {TOKEN_VARIABLE}.")

    def grant(self, session: str, issuer: Issuer, lifetime_s: float = BROWSER_TOKEN_S) -> tuple[str, int]:
        """A browser's token for a session, and when it expires."""
        expires_at = int(time.time() + lifetime_s)
        claim = f"{session.encode().hex()}.{expires_at}{issuer.value}".encode()
        return (claim + b"." + self._signature(claim)).decode(), expires_at

    def _browser(self, token: bytes) -> Caller:
        claim, _, signature = token.rpartition(b".")
        try:
            if not hmac.compare_digest(signature, self._signature(claim)):
                raise ValueError
            session, _, rest = claim.decode().partition(".")
            expires_at, dot, issuer = rest.partition(".")
            if int(expires_at) < time.time():
                raise Refusal(401, "The token has expired. Get a new one from POST /v1/sessions.")
            return Caller(session=bytes.fromhex(session).decode(), issuer=Issuer(dot + issuer))
        except ValueError:
            raise Refusal(401, "The token is not one of this server's.") from None

    def _signature(self, claim: bytes) -> bytes:
        return base64.urlsafe_b64encode(hmac.digest(self._token, b"browser " + claim, "sha256")).rstrip(b"=")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _is_local(scope: Scope, headers: Mapping[bytes, bytes]) -> bool:
    """A proxy on this machine connects from loopback too, and so does a page whose own name was pointed here."""
    client = scope.get("client")
    return client is not None and _are_loopback(client[0], headers.get(b"host")) and _PROXY_HEADERS.isdisjoint(headers)


@lru_cache(maxsize=64)
def _are_loopback(client: str, host_header: bytes | None) -> bool:
    host = (host_header or b"").decode("latin-1")
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return is_loopback(client) and is_loopback(name)


def _shown_token(scope: Scope, headers: Mapping[bytes, bytes]) -> bytes | None:
    scheme, _, token = headers.get(b"authorization", b"").partition(b" ")
    if scheme.lower() == b"bearer":
        return token.strip()
    if query := scope["query_string"]:  # Where Rasa's clients put it.
        return next((token.encode() for token in parse_qs(query.decode("latin-1")).get("token", ())), None)
    return None
