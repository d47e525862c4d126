"""A session as versioned JSON. The type hints of `Session` are the format: a new field needs only a default."""

import json
from typing import Any

import msgspec

from dialog_runtime.database.rows import rows_from_json, rows_to_json
from dialog_runtime.dialogue.state import Finished
from dialog_runtime.sessions.errors import StoreError
from dialog_runtime.sessions.migrations import from_version_1
from dialog_runtime.sessions.session import Session

FORMAT_VERSION = 2

_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def dumps(session: Session) -> str:
    """ASCII, which any store can keep. Whatever JSON has no type for, such as a date in a hook's data, becomes text."""
    return dump_and_load(session)[0]


def dump_and_load(session: Session) -> tuple[str, Session]:
    """What `dumps` gives, and what `loads` would make of that."""
    try:
        fields = msgspec.to_builtins(session, str_keys=True, enc_hook=str)
        history = fields.pop("history")  # It is most of a session, and all text, which allows a quicker way.
        if _has_rows(session):
            _mark_decimals(session, fields)
        loaded = _session(fields)  # A session that could not be read back would end the conversation for good.
    except (ValueError, TypeError, RecursionError) as error:
        raise StoreError(f"The session can't be stored: {error}. Check what the hooks return.") from error
    loaded.history = session.history.copy()
    return f'{{"format":{FORMAT_VERSION},"history":{_history_to_json(history)},{_to_json(fields)[1:]}', loaded


def loads(text: str) -> Session:
    try:
        return from_fields(json.loads(text))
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
        return _session(from_version_1(fields) if version == 1 else fields)
    except (ValueError, ArithmeticError, LookupError, TypeError, AttributeError) as error:
        raise _damaged(error) from error


def _session(fields: dict[str, Any]) -> Session:
    session = msgspec.convert(fields, Session, str_keys=True)
    if _has_rows(session):
        holders: list[Session | Finished] = [session, *_finished(session)]
        for holder in holders:
            for result in holder.results.values():
                result.found = result.found._replace(rows=rows_from_json(result.found.rows))
            if isinstance(holder, Finished):
                (holder.values,) = rows_from_json([holder.values])
    return session


def _history_to_json(history: list[Any]) -> str:
    """msgspec is six times as fast as the standard encoder, but can't escape what is not ASCII."""
    try:
        encoded = msgspec.json.encode(history)
    except UnicodeEncodeError:  # Half of an emoji.
        return _to_json(history)
    return encoded.decode() if encoded.isascii() else _to_json(history)


def _has_rows(session: Session) -> bool:
    return bool(session.results or _finished(session))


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


def _damaged(cause: object) -> StoreError:
    return StoreError(f"The stored session is damaged ({cause}). Delete it.")
