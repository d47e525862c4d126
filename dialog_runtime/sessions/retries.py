"""Telling a retried message from a new one that happens to have the same id.

Some clients number each conversation's messages from 1, so an id names a message only for `sessions.retry_s`.
"""

import hashlib
import zlib
from typing import Any

from dialog_runtime.database.write_key import WriteKey
from dialog_runtime.sessions.session import MAX_ANSWERED, Session

# Restarts cluster at round times, so periods begin at others.
_PERIOD_OFFSET_S = 437
_BY_ID = "id"


def first_reply(session: Session, message_id: str, text: str, now_s: float, retry_s: float) -> dict[str, Any] | None:
    """The record of the reply that this very message has had."""
    if (record := session.answered.get(message_id)) is None:
        return None
    checksum = _checksum(text)
    if record.get("checksum", checksum) == checksum and now_s - record.setdefault("at", now_s) < retry_s:
        return record
    session.answered.clear()
    session.reuses_ids = True
    return None


def remember_reply(session: Session, message_id: str, text: str | None, now_s: float, record: dict[str, Any]) -> None:
    """`text` is None for a message with a secret, which its checksum would give away."""
    session.answered[message_id] = {**record, "at": now_s} | ({} if text is None else {"checksum": _checksum(text)})
    if len(session.answered) > MAX_ANSWERED:
        del session.answered[next(iter(session.answered))]


def request_name(session: Session, name: str | None, message_id: str | None, now_s: float, retry_s: float) -> str:
    """Names the message being answered. It is the same if the turn is run again, and with an id even in a new session.

    A lost session leaves only the clock to tell a retry from next week's request, so the name holds the period.
    """
    if name is None or message_id is None or session.reuses_ids:
        return f"{session.nonce} {session.step}"
    # The time of the stored turn before this one can't move into the next period between two tries.
    previous_s = next(reversed(session.answered.values()), {}).get("at", now_s)
    moment_s = previous_s if now_s - previous_s < retry_s else now_s
    return f"{_BY_ID} {int((moment_s + _PERIOD_OFFSET_S) // retry_s)} {(name, message_id)!r}"


def write_key(request: str, terms: object, now_s: float, retry_s: float) -> WriteKey:
    """The key of what a request asks to be written. `terms` are the task and its values."""
    kind, _, rest = request.partition(" ")
    period, _, message = rest.partition(" ")
    previous = digest((f"{kind} {int(period) - 1} {message}", terms)) if kind == _BY_ID else None
    return WriteKey(digest((request, terms)), now_s, retry_s, previous)


def digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:32]


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode())
