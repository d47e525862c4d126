"""JSON and JSON Lines: OpenAI's messages, ShareGPT, MultiWOZ, Schema-Guided, and tables saved as objects."""

import json
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Message
from dialog_runtime.errors import InputError
from dialog_runtime.files import open_text
from dialog_runtime.logs.layout import TOOL, Layout, UnknownLayout, fold
from dialog_runtime.logs.records import Record, Skipped
from dialog_runtime.logs.rows import read_table
from dialog_runtime.logs.tables import Table, find_columns

MAX_LINE_CHARS = 50_000_000
MAX_DOCUMENT_CHARS = 1_000_000_000

_MESSAGE_LISTS = ("messages", "conversations", "conversation", "turns", "dialogue", "dialog", "chat", "log")
_ANNOTATIONS = ("metadata", "span_info", "frames")
_TOKENIZER_GAP = re.compile(r" (?=[.,?!;](?: |$)|n't\b|'(?:s|m|d|ll|re|ve)\b)")
_SHAPE = 'A conversation looks like {"messages": [{"role": "user", "content": "Hello"}, ...]}.'

Item = tuple[str, Any]
"""A place, and the JSON there."""


def read_lines(path: Path, layout: Layout, skipped: Skipped) -> Iterator[Record]:
    return _records(_lines(path), layout, skipped)


def read_document(path: Path, layout: Layout, skipped: Skipped) -> Iterator[Record]:
    with open_text(path) as file:
        source = file.read(MAX_DOCUMENT_CHARS + 1)
    if len(source) > MAX_DOCUMENT_CHARS:
        raise InputError(f"{path}: the file is over {MAX_DOCUMENT_CHARS:,} characters long. Save it as JSON Lines.")
    try:
        document = json.loads(source, object_hook=_without_annotations, strict=False)
    except (ValueError, RecursionError) as error:
        if getattr(error, "msg", "") == "Extra data":  # JSON Lines is often named .json.
            return read_lines(path, layout, skipped)
        raise _not_json(f"{path}:{getattr(error, 'lineno', 1)}", error) from error
    return _records(_items(document, path), layout, skipped)


def _without_annotations(fields: dict[str, Any]) -> dict[str, Any]:
    """They are most of a research corpus, and would take gigabytes to hold."""
    for key in _ANNOTATIONS:
        fields.pop(key, None)
    return fields


def _not_json(place: str, error: Exception) -> InputError:
    return InputError(f"{place}: this is not JSON ({getattr(error, 'msg', 'too deep or large')}). {_SHAPE}")


def _lines(path: Path) -> Iterator[Item]:
    with open_text(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_CHARS + 1), ""), start=1):
            if len(line) > MAX_LINE_CHARS:
                raise InputError(f"{path}:{number}: the line is over {MAX_LINE_CHARS:,} characters long. {_SHAPE}")
            # Files that were joined end to end keep their byte-order marks.
            if line := line.lstrip("\ufeff").strip():
                try:
                    yield f"{path}:{number}", json.loads(line, strict=False)
                except (ValueError, RecursionError) as error:
                    raise _not_json(f"{path}:{number}", error) from error


def _items(document: Any, path: Path) -> Iterator[Item]:
    """A document is a list, an object around a list, conversations by their names, or one conversation."""
    if isinstance(document, dict):
        lists = [value for value in document.values() if value and isinstance(value, list) and _fields(value[0])]
        own = _messages(document)
        if own is not None and not (own and _messages(own[0]) is not None):
            return iter([(str(path), document)])
        if not lists or (len(lists) == len(document) > 1 and all(_messages(one[0]) is None for one in lists)):
            return ((f"{path}: '{name}'", value) for name, value in document.items())
        document = own or max(lists, key=len)
    values = document if isinstance(document, list) else [document]
    return ((f"{path}: item {number}", value) for number, value in enumerate(values, start=1))


def _records(items: Iterator[Item], layout: Layout, skipped: Skipped) -> Iterator[Record]:
    if not (first := next(items, None)):
        return
    items = chain([first], items)
    if _messages(first[1]) is not None:
        yield from (_conversation(place, value, layout, skipped) for place, value in items)
        return
    rows = [(place, _fields(value)) for place, value in items]
    header = list(dict.fromkeys(key for _, fields in rows for key in fields))[:1000]
    if not (columns := find_columns(header, layout)):
        raise UnknownLayout(f"{first[0]}: there is no list of 'messages'. {_SHAPE}")
    used = {part: header[index] for part, index in columns.items()}
    cells = ((place, [_text(fields.get(key), place) for key in used.values()]) for place, fields in rows)
    table = Table([*used.values()], {part: index for index, part in enumerate(used)}, cells)
    yield from read_table(table, layout, skipped)


def _fields(value: object) -> dict[str, Any]:
    return {fold(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def _messages(value: object) -> list[Any] | None:
    fields = _fields(value)
    lists = (fields[key] for key in _MESSAGE_LISTS if isinstance(fields.get(key), list))
    return value if isinstance(value, list) else next(lists, None)


def _conversation(place: str, value: Any, layout: Layout, skipped: Skipped) -> Conversation:
    if (items := _messages(value)) is None:
        raise InputError(f"{place}: there is no list of 'messages'. {_SHAPE}")
    takes_turns = "log" in _fields(value)  # MultiWOZ names no speakers.
    speakers, texts, acts = [], [], []
    for index, fields in enumerate(map(_fields, items)):
        speaker, content, act = (_first(fields, layout.names(part)) for part in ("speaker", "text", "act"))
        if isinstance(speaker, dict):
            speaker = _first(_fields(speaker), ["role", "type", "name"])
        text = _text(content, f"{place}: message {index + 1}")
        if speaker is None and takes_turns and content is not None:
            speaker, text = (USER, ASSISTANT)[index % 2], _TOKENIZER_GAP.sub("", text)
        elif speaker is None and "callid" in fields:
            speaker = TOOL
        elif speaker is None or (content is None and not {*layout.names("text"), "toolcalls"} & {*fields}):
            error = UnknownLayout if index == 0 and place.endswith((":1", " 1")) else InputError
            raise error(f"{place}: message {index + 1} needs a 'role' and a 'content'. {_SHAPE}")
        speakers.append(str(speaker))
        texts.append(skipped.readable(text, place))
        acts.append(str(act) if isinstance(act, str | int) else None)
    return list(map(Message, layout.roles(speakers), texts, acts))


def _first(fields: dict[str, Any], names: list[str]) -> Any:
    for name in names:
        if (value := fields.get(name)) is not None:
            return value
    return None


def _text(content: object, place: str) -> str:
    """Of content in parts, only the text is read."""
    if isinstance(content, dict) and not {"text", "parts"} & {*_fields(content)}:
        raise InputError(f"{place} has an object where text belongs. {_SHAPE}")
    if not isinstance(content, list | dict):
        return "" if content is None else str(content)
    parts = content if isinstance(content, list) else _fields(content).get("parts", [content])
    texts = (_fields(part).get("text", part) for part in (parts if isinstance(parts, list) else [parts]))
    return " ".join(text for text in texts if isinstance(text, str))
