"""The OpenAPI description, made from the handlers' own types so that the two can't drift apart."""

import inspect
from collections.abc import Sequence
from types import NoneType
from typing import Any, get_type_hints

import msgspec

from dialog_runtime.server.access import Audience
from dialog_runtime.server.bodies import Name, Problem
from dialog_runtime.server.endpoint import Operation

_REFERENCE = "#/components/schemas/{name}"
_REFUSALS = {
    400: "The body is not JSON.",
    401: "The token is missing, wrong or expired.",
    403: "The token or the origin does not allow this.",
    404: "There is no such session.",
    409: "An earlier turn of the session has not ended.",
    413: "The body is too large.",
    422: "A value is wrong or past its limit, or the bot's files have a mistake.",
    429: "The server has reached its limit of sessions, or a public caller its rate limit.",
    503: "The session store failed. Send the same message id again.",
}
_WHO = {
    Audience.ANYONE: "Needs no token.",
    Audience.BROWSERS: "Takes the backend's token, or a browser's for its own session.",
    Audience.BACKEND: "Takes the backend's token.",
}


def describe(operations: Sequence[Operation]) -> dict[str, Any]:
    schemas: dict[str, Any] = {}

    def content(shape: Any) -> dict[str, Any]:
        if shape is bytes:
            return {"text/plain": {"schema": {"type": "string"}}}
        (schema,), components = msgspec.json.schema_components([shape], ref_template=_REFERENCE)
        schemas.update(components)
        return {"application/json": {"schema": schema}}

    paths: dict[str, dict[str, Any]] = {}
    for operation in operations:
        returned = get_type_hints(operation.handler)["return"]
        done = {"204": {"description": "Done."}} if returned is NoneType else {}
        entry: dict[str, Any] = {
            "operationId": operation.handler.__name__,
            "summary": inspect.getdoc(operation.handler),
            "description": _WHO[operation.audience],
            "security": [] if operation.audience is Audience.ANYONE else [{"bearer": []}, {"query": []}],
            "responses": {
                **(done or {"200": {"description": "Done.", "content": content(returned)}}),
                **{str(status): {"$ref": f"#/components/responses/{status}"} for status in _REFUSALS},
            },
        }
        if operation.body_type:
            needs_body = any(field.required for field in msgspec.structs.fields(operation.body_type))
            entry["requestBody"] = {"required": needs_body, "content": content(operation.body_type)}
        if "{session" in operation.path:
            schema = msgspec.json.schema(Name)
            entry["parameters"] = [{"name": "session", "in": "path", "required": True, "schema": schema}]
        paths.setdefault(operation.path.replace(":path", ""), {})[operation.method.lower()] = entry
    refusals = {str(status): {"description": text, "content": content(Problem)} for status, text in _REFUSALS.items()}
    tokens = {
        "bearer": {"type": "http", "scheme": "bearer"},
        "query": {"type": "apiKey", "in": "query", "name": "token"},
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "dialog-runtime", "version": "1"},
        "paths": paths,
        "components": {"schemas": schemas, "responses": refusals, "securitySchemes": tokens},
    }
