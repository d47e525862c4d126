"""The rate limit of public sessions. Each process counts for itself, so a refusal costs the session store nothing."""

import ipaddress
import math
import threading
import time
from collections import OrderedDict

from starlette.types import Scope

from dialog_runtime.errors import InputError
from dialog_runtime.server.access import Refusal

MESSAGES_PER_MINUTE = 30
READS_PER_MINUTE = 300
SESSIONS_SHARING_AN_ADDRESS = 10
"""How many busy sessions one address has room for, as an office or a mobile network has many people behind it."""

_WINDOW_S = 60
_IPV6_CUSTOMER_BITS = 64


class RateLimit:
    """A caller's minute begins with its first request. Both methods raise `Refusal`."""

    def __init__(self, messages_per_minute: int) -> None:
        if messages_per_minute < 0:
            raise InputError("The limit of messages per minute can't be below 0. With 0 there is no limit.")
        self._per_minute = messages_per_minute
        self._lock = threading.Lock()
        self._windows: OrderedDict[tuple[str, str], tuple[float, int]] = OrderedDict()
        """The end and the count of each caller's minute, oldest first."""

    def count_new_session(self, scope: Scope) -> None:
        self._count("new sessions for an address", _address(scope), self._per_minute)

    def count_request(self, session: str, scope: Scope) -> None:
        if scope["method"] != "POST":
            self._count("reads for a session", session, READS_PER_MINUTE)
            return
        self._count("messages for a session", session, self._per_minute)
        self._count("messages for an address", _address(scope), self._per_minute * SESSIONS_SHARING_AN_ADDRESS)

    def _count(self, what: str, caller: str, limit: int) -> None:
        if not self._per_minute:
            return
        with self._lock:
            now, windows = time.monotonic(), self._windows
            while windows and next(iter(windows.values()))[0] <= now:
                windows.popitem(last=False)
            end, count = windows.get((what, caller), (now + _WINDOW_S, 0))
            windows[what, caller] = end, count + 1
        if count >= limit:
            wait_s = math.ceil(end - now)
            raise Refusal(429, f"The limit is {limit} {what} in a minute. Wait {wait_s} s.", retry_after_s=wait_s)


def _address(scope: Scope) -> str:
    """A peer on a private network may be a proxy, which adds its own peer to the end of X-Forwarded-For."""
    peer = _parsed(scope["client"][0]) if scope.get("client") else None
    forwarded = dict(scope["headers"]).get(b"x-forwarded-for")
    if forwarded and not (peer and peer.is_global):
        peer = _parsed(forwarded.decode("latin-1").rpartition(",")[2].strip()) or peer
    if isinstance(peer, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(peer), _IPV6_CUSTOMER_BITS), strict=False))
    return str(peer)


def _parsed(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text.removeprefix("::ffff:"))
    except ValueError:
        return None
