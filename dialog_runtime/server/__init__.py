"""A bot over HTTP, as an ASGI app. It needs the `server` extra."""

from dialog_runtime.errors import needs_extra

with needs_extra("server"):
    from dialog_runtime.server.app import create_app

__all__ = ["create_app"]
