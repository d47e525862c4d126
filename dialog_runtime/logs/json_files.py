"""JSON and JSON Lines: OpenAI's messages, ShareGPT, MultiWOZ, Schema-Guided, and tables saved as objects."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, starmap
from pathlib import Path
from typing import Any, NamedTuple

from dialog_runtime.chatlog import ASSISTANT, USER, Conversation, Message, Missed
from dialog_runtime.errors import InputError
from dialog_runtime.logs.layout import COLUMNS, TOOL, UNWANTED, Layout, UnknownLayout, fold, is_somebody
from dialog_runtime.logs.limits import read_lines
from dialog_runtime.logs.records import Record, Skipped, attributed
from dialog_runtime.logs.rows import read_table
from dialog_runtime.logs.tables import Table, find_columns
from dialog_runtime.system.files import open_text

_MESSAGE_LISTS = ("messages", "conversations", "conversation", "turns", "dialogue", "dialog", "chat", "log")
_ANNOTATIONS = ("metadata", "span_info", "frames")
_CALLS = {"toolcalls", "functioncall"}
_TOKENIZER_GAP = re.compile(r"\s(?=[.,?!;](?:\s|$)|n't\b|'(?:s|m|d|ll|re|ve)\b)")
_SHAPE = 'A conversation looks like {"messages": [{"role": "user", "content": "Hello"}, ...]}.'

Item = tuple[str, Any]
"""A place, and the JSON there."""


def read_json_lines(path: Path, layout: Layout, skipped: Skipped) -> Iterator[Record]:
    return _records(_lines(path), layout, skipped)


def read_json(path: Path, layout: Layout, skipped: Skipped) -> Iterator[Record]:
    with open_text(path) as file:
        source = file.read()
    try:
        document = json.loads(source, object_hook=_without_annotations, strict=False)
    except (ValueError, RecursionError) as error:
        if getattr(error, "msg", "") == "Extra data":  # JSON Lines is often named .json.
            return read_json_lines(path, layout, skipped)
        raise _not_json(f"{path}:{getattr(error, 'lineno', 1)}", error) from error
    return _records(_items(document, path), layout, skipped)


def _without_annotations(fields: dict[str, Any]) -> dict[str, Any]:
    """They are most of a research corpus, and would take gigabytes to hold. Plain metadata may name the user."""
    for key in _ANNOTATIONS:
        if isinstance(dropped := fields.pop(key, None), dict) and key == "metadata":
            fields[key] = {name: value for name, value in dropped.items() if not isinstance(value, list | dict)}
    return fields


def _not_json(place: str, error: Exception) -> InputError:
    cause = "too deep or large"
    if isinstance(error, json.JSONDecodeError):
        found = error.doc[error.pos : error.pos + 20].partition("\n")[0]
        cause = f"{error.msg.removesuffix(' at')} at {repr(found) if found else 'the end'}"
    return InputError(f"{place}: this is not JSON ({cause}). {_SHAPE}")


def _lines(path: Path) -> Iterator[Item]:
    name, decode = str(path), json.JSONDecoder(strict=False).decode
    for number, line in enumerate(read_lines(path), start=1):
        # Files that were joined end to end keep their byte-order marks.
        if line := line.lstrip("\ufeff").strip():
            try:
                yield f"{name}:{number}", decode(line)
            except (ValueError, RecursionError) as error:
                raise _not_json(f"{name}:{number}", error) from error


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
        return iter(())
    items = chain([first], items)
    if _messages(first[1]) is None:
        return read_table(_table(items, layout), layout, skipped)
    return starmap(_ConversationReader(layout, skipped).read, items)


def _table(items: Iterator[Item], layout: Layout) -> Table:
    """Flat objects as rows. Any of them may lack a key, so the header is known only after the last."""
    known = {name for part in COLUMNS for name in layout.names(part)}
    rows = [(place, {key: cell for key, cell in _fields(value).items() if key in known}) for place, value in items]
    header = list(dict.fromkeys(key for _, fields in rows for key in fields))
    if not (columns := find_columns(header, layout)):
        raise UnknownLayout(f"{rows[0][0]}: there is no list of 'messages'. {_SHAPE}")
    used = {part: header[index] for part, index in columns.items()}

    def cell(part: str, value: object, place: str) -> str:
        return _id(value) if part == "person" else _text(value, place)

    cells = ((place, [cell(part, fields.get(key), place) for part, key in used.items()]) for place, fields in rows)
    return Table([*used.values()], {part: index for index, part in enumerate(used)}, cells)


def _fields(value: object) -> dict[str, Any]:
    return {fold(key): item for key, item in value.items()} if isinstance(value, dict) else {}


def _messages(value: object) -> list[Any] | None:
    fields = _fields(value)
    lists = (fields[key] for key in _MESSAGE_LISTS if isinstance(fields.get(key), list))
    return value if isinstance(value, list) else next(lists, None)


class _Said(NamedTuple):
    speaker: str
    text: str
    act: str
    person: str
    is_wanted: bool


class _ConversationReader:
    def __init__(self, layout: Layout, skipped: Skipped) -> None:
        self._layout = layout
        self._skipped = skipped
        self._keys_of_parts = lru_cache(maxsize=256)(self._find_keys)  # Most messages of a file have the same keys.

    def read(self, place: str, value: Any) -> Conversation:
        if (items := _messages(value)) is None:
            raise InputError(f"{place}: there is no list of 'messages'. {_SHAPE}")
        fields = _fields(value)
        takes_turns = "log" in fields  # MultiWOZ names no speakers.
        said = [self._parts(item, index, place, takes_turns) for index, item in enumerate(items)]
        roles = self._layout.roles([one.speaker for one in said])
        messages = [
            self._skipped.message(role, one.text, one.act, place) if one.is_wanted else Message(UNWANTED, "")
            for role, one in zip(roles, said, strict=True)
        ]
        for index in _missed(items):
            messages[index] = Missed(*messages[index])
        person = _id(_first(_fields(fields.get("metadata")) | fields, self._layout.names("person")))
        return attributed(messages, (one.person for one in said), person)

    def _parts(self, item: object, index: int, place: str, takes_turns: bool) -> _Said:
        fields = item if isinstance(item, dict) else {}
        speaker_keys, text_keys, act_keys, person_keys = self._keys_of_parts(tuple(fields))
        speaker, content, act = _first(fields, speaker_keys), _first(fields, text_keys), _first(fields, act_keys)
        text = content if isinstance(content, str) else _text(content, f"{place}: message {index + 1}")
        person = _id(_first(fields, person_keys) or fields.get("name"))  # OpenAI calls a participant's id "name".
        if isinstance(speaker, dict):
            person = person or _id(speaker)
            speaker = _first(_fields(speaker), ["role", "type", "name"])
        if speaker is None and takes_turns and text_keys:
            speaker, text = (USER, ASSISTANT)[index % 2], _TOKENIZER_GAP.sub("", text)
        elif speaker is None and "callid" in _fields(item):
            speaker = TOOL
        elif speaker is None or not (text_keys or _CALLS & _fields(item).keys()):
            error = UnknownLayout if index == 0 and place.endswith((":1", " 1")) else InputError
            raise error(f"{place}: message {index + 1} needs a 'role' and a 'content'. {_SHAPE}")
        person = person or str(speaker) * is_somebody(str(speaker))
        act = str(act) if isinstance(act, (str, int)) else ""
        return _Said(str(speaker), text, act, person, is_wanted=fields.get("weight") not in (0, "0"))

    def _find_keys(self, keys: tuple[str, ...]) -> list[list[str]]:
        """Those that may hold the speaker, the text, the act and the person, the likeliest first."""
        written = {fold(key): key for key in keys}
        parts = ("speaker", "text", "act", "person")
        return [[written[name] for name in self._layout.names(part) if name in written] for part in parts]


def _missed(items: list[Any]) -> Iterator[int]:
    """The places of a turn log's rejected turns, and of the first turn that a person got after each handoff."""
    before = None
    for index, item in enumerate(items):
        if isinstance(item, dict) and ("strategy" in item or "rejected" in item):
            strategy = item.get("strategy")
            is_handed_off = (strategy == "handoff" and not item.get("category")) or strategy == "silent" != before
            if item.get("rejected") is True or is_handed_off:
                yield index
            before = strategy


def _first(fields: dict[str, Any], names: list[str]) -> Any:
    for name in names:
        if (value := fields.get(name)) is not None:
            return value
    return None


def _id(person: object) -> str:
    """A person is given as an id, or as an object that has one."""
    if isinstance(person, dict):
        person = _first(_fields(person), ["id", *COLUMNS["person"], "name"])
    return str(person) if isinstance(person, str | int) else ""


def _text(content: object, place: str) -> str:
    """Of content in parts, only the text is read."""
    if isinstance(content, dict) and not {"text", "parts"} & {*_fields(content)}:
        raise InputError(f"{place} has an object where text belongs. {_SHAPE}")
    if not isinstance(content, list | dict):
        return "" if content is None else str(content)
    parts = content if isinstance(content, list) else _fields(content).get("parts", [content])
    texts = (_fields(part).get("text", part) for part in (parts if isinstance(parts, list) else [parts]))
    return " ".join(text for text in texts if isinstance(text, str))
