"""A session as versioned JSON. The type hints of `Session` are the format: a new field needs only a default."""

import json
import re
from typing import Any

import msgspec

from dialog_runtime.database.rows import rows_from_json, rows_to_json
from dialog_runtime.dialogue.state import Finished
from dialog_runtime.sessions.errors import StoreError
from dialog_runtime.sessions.migrations import from_version_1
from dialog_runtime.sessions.session import Session

FORMAT_VERSION = 2

_NOT_FINITE = re.compile(rb"\xcb[\x7f\xff][\xf0-\xff]")
"""How MessagePack begins NaN and the infinities."""


def dumps(session: Session) -> str:
    """ASCII, which any store can keep. Whatever JSON has no type for, such as a date in a hook's data, becomes text."""
    try:
        fields = msgspec.to_builtins(session, str_keys=True, enc_hook=str)
        if _has_rows(session):
            _mark_decimals(session, fields)
        # A session that could not be read back would end the conversation for good. The history is only text.
        msgspec.convert({**fields, "history": ()}, Session, str_keys=True)
    except (ValueError, TypeError, RecursionError) as error:
        raise StoreError(f"The session can't be stored: {error}. Check what the hooks return.") from error
    return _to_json({"format": FORMAT_VERSION, **fields})


def loads(text: str) -> Session:
    try:
        return from_fields(_from_json(text))
    except ValueError as error:
        raise _damaged(error) from error


def from_fields(fields: Any) -> Session:
    version = fields.get("format") if isinstance(fields, dict) else None
    if version is None:
        raise _damaged("it states no format version")
    if version not in (1, FORMAT_VERSION):
        raise StoreError(
            f"The session has format version {version}, and this release reads up to version {FORMAT_VERSION}. "
            "Upgrade dialog-runtime."
        )
    try:
        session = msgspec.convert(from_version_1(fields) if version == 1 else fields, Session, str_keys=True)
        if _has_rows(session):
            _restore_decimals(session)
    except (ValueError, ArithmeticError, LookupError, TypeError, AttributeError) as error:
        raise _damaged(error) from error
    return session


def _to_json(fields: dict[str, Any]) -> str:
    """msgspec is six times as fast as `json`, but can't escape what is not ASCII, and writes NaN as null."""
    try:
        encoded = msgspec.json.encode(fields)
        if encoded.isascii() and not _NOT_FINITE.search(msgspec.msgpack.encode(fields)):
            return encoded.decode()
    except (UnicodeEncodeError, OverflowError):  # For half of an emoji, or a huge number.
        pass
    return json.dumps(fields, separators=(",", ":"))


def _from_json(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except ValueError:  # It may be what only `json` writes.
        return json.loads(text)


def _has_rows(session: Session) -> bool:
    return bool(session.results or session.finished or (session.frames and _finished(session)))


def _finished(session: Session) -> list[Finished]:
    return [*session.finished, *(frame.previous for frame in session.frames if frame.previous)]


def _mark_decimals(session: Session, fields: dict[str, Any]) -> None:
    stored = [*fields["finished"], *(frame["previous"] for frame in fields["frames"] if frame["previous"])]
    holders: list[Session | Finished] = [session, *_finished(session)]
    for holder, written in zip(holders, [fields, *stored], strict=True):
        for name, result in holder.results.items():
            written["results"][name]["found"] = rows_to_json(result.found.rows), result.found.truncated
        if isinstance(holder, Finished):
            (written["values"],) = rows_to_json([holder.values])


def _restore_decimals(session: Session) -> None:
    holders: list[Session | Finished] = [session, *_finished(session)]
    for holder in holders:
        for result in holder.results.values():
            result.found = result.found._replace(rows=rows_from_json(result.found.rows))
        if isinstance(holder, Finished):
            (holder.values,) = rows_from_json([holder.values])


def _damaged(cause: object) -> StoreError:
    return StoreError(f"The stored session is damaged ({cause}). Delete it.")
