"""A session as versioned JSON. The type hints of `Session` are the format: a new field needs only a default."""

import json
from typing import Any

import msgspec

from dialog_runtime.database.rows import rows_from_json, rows_to_json
from dialog_runtime.dialogue.state import Finished
from dialog_runtime.sessions.migrations import from_version_1
from dialog_runtime.sessions.session import Session
from dialog_runtime.sessions.store import StoreError

FORMAT_VERSION = 2


def dumps(session: Session) -> str:
    """Whatever JSON has no type for, such as a date in a hook's data, becomes text."""
    try:
        fields = msgspec.to_builtins(session, str_keys=True, enc_hook=str)
        _mark_decimals(session, fields)
        msgspec.convert(
            fields, Session, str_keys=True
        )  # What could not be read back would end the conversation for good.
    except (ValueError, TypeError, RecursionError) as error:
        raise StoreError(f"The session can't be stored: {error}. Check what the hooks return.") from error
    return json.dumps({"format": FORMAT_VERSION, **fields}, separators=(",", ":"))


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
        session = msgspec.convert(from_version_1(fields) if version == 1 else fields, Session, str_keys=True)
        holders: list[Session | Finished] = [session, *_finished(session)]
        for holder in holders:
            for result in holder.results.values():
                result.found = result.found._replace(rows=rows_from_json(result.found.rows))
        for done in _finished(session):
            (done.values,) = rows_from_json([done.values])
    except (ValueError, ArithmeticError, LookupError, TypeError, AttributeError) as error:
        raise _damaged(error) from error
    return session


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
