"""A session as versioned JSON. The type hints of `Session` are the format: a new field needs only a default."""

import json
from typing import Any

import msgspec

from dialog_runtime.database.rows import rows_from_json, rows_to_json
from dialog_runtime.sessions.session import Session
from dialog_runtime.sessions.store import StoreError

FORMAT_VERSION = 1


def dumps(session: Session) -> str:
    """Whatever JSON has no type for, such as a date in a hook's data, becomes text."""
    try:
        fields = msgspec.to_builtins(session, str_keys=True, enc_hook=str)
        for name, result in session.results.items():
            fields["results"][name]["found"] = rows_to_json(result.found.rows), result.found.truncated
        msgspec.convert(fields, Session)  # What could not be read back would end the conversation for good.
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
    if version != FORMAT_VERSION:
        raise StoreError(
            f"The session has format version {version}, and this release reads version {FORMAT_VERSION}. "
            "Upgrade dialog-runtime."
        )
    try:
        session = msgspec.convert(fields, Session)
        for result in session.results.values():
            result.found = result.found._replace(rows=rows_from_json(result.found.rows))
    except (ValueError, ArithmeticError) as error:
        raise _damaged(error) from error
    return session


def _damaged(cause: object) -> StoreError:
    return StoreError(f"The stored session is damaged ({cause}). Delete it.")
