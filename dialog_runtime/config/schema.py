"""JSON Schemas for editors, made from the specs that the loader fills."""

import ast
import inspect
import json
from functools import cache
from itertools import pairwise
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields

from dialog_runtime.config.convert import BOOLEANS, is_spec, keys_of
from dialog_runtime.config.specs import BotSpec, StepSpec, StrategySpec
from dialog_runtime.system.writing import Changes

SCHEMAS = ".schemas"
SETTINGS_LINK = f"# yaml-language-server: $schema={SCHEMAS}/bot.json"
STRATEGY_LINK = f"# yaml-language-server: $schema=../{SCHEMAS}/strategy.json"

Schema = dict[str, Any]

# The loader keeps `18:30`, `12` and `no` as typed, where an editor sees numbers and booleans.
_TEXT = {"type": ["string", "number", "boolean"]}
_SCALARS: dict[object, Schema] = {
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"enum": [True, False, *(word for word in BOOLEANS if word not in ("true", "false"))]},
    Any: {},
}


def write_schemas(bot: Path, changes: Changes) -> None:
    """Write the files that `SETTINGS_LINK` and `STRATEGY_LINK` point to."""
    for name, shape in {"bot": BotSpec, "strategy": StrategySpec}.items():
        changes.write(bot / SCHEMAS / f"{name}.json", f"{json.dumps(schema_of(shape), indent=1)}\n".encode())


def schema_of(shape: Any) -> Schema:
    steps = {"step": _object(StepSpec)}  # Steps hold steps, so they are named once and referred to.
    return {"$schema": "http://json-schema.org/draft-07/schema#", **_schema(shape), "definitions": steps}


def _schema(hint: Any) -> Schema:
    origin, members = get_origin(hint), [member for member in get_args(hint) if member not in (NoneType, ...)]
    if hint is StepSpec:
        return {"$ref": "#/definitions/step"}
    if origin is Literal:
        return {"enum": members}
    if origin in (Union, UnionType):
        return _schema(members[0]) if len(members) == 1 else {"anyOf": list(map(_schema, members))}
    if origin is tuple:  # One value may stand for a list of one.
        item = _schema(members[0])
        return {"anyOf": [{"type": ["array", "null"], "items": item}, item]}
    if origin is dict:
        return {"type": ["object", "null"], "additionalProperties": _schema(members[1])}
    return _object(hint) if is_spec(hint) else _SCALARS.get(hint, _TEXT)


def _object(shape: Any) -> Schema:
    hints, required = keys_of(shape)
    defaults = {field.name: field.default for field in fields(shape) if field.default not in (NODEFAULT, None, (), "")}
    properties = {}
    for name, hint in hints.items():
        notes = {"description": _descriptions(shape).get(name), "default": defaults.get(name)}
        properties[name] = {key: note for key, note in notes.items() if note is not None} | _schema(hint)
    return {
        "type": "object" if required else ["object", "null"],
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


@cache
def _descriptions(shape: Any) -> dict[str, str]:
    """The docstring under each field, which Python keeps only in the source."""
    found = {}
    for owner in reversed(shape.__mro__[: shape.__mro__.index(Struct)]):
        definition: Any = ast.parse(inspect.getsource(owner)).body[0]
        for pair in pairwise(definition.body):
            match pair:
                case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                    found[name] = " ".join(text.split())
    return found
