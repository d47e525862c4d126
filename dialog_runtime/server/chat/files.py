"""The chat's page and its script. Every address in them is relative, so they work under any path or proxy."""

import html
import json
from collections.abc import Sequence
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from dialog_runtime.bot import Bot
from dialog_runtime.languages.folders import folder_of, read_tables

_FILES = Path(__file__).parent / "page"
_SCRIPTS = ("dom.js", "conversation.js", "widget.js")
_HEADERS = {"cache-control": "max-age=300", "x-content-type-options": "nosniff"}
_POLICY = "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; frame-ancestors 'self'"


def page_routes(bot: Bot, origins: Sequence[str]) -> list[Route]:
    template, style = _read("index.html"), _read("style.css")
    code = "\n".join(map(_read, _SCRIPTS))

    def page(_: Request) -> Response:
        language = bot.components.folder.settings.language
        text = template.format(language=html.escape(language), title=html.escape(_labels(language)["title"]))
        return HTMLResponse(text, headers={**_HEADERS, "content-security-policy": " ".join([_POLICY, *origins])})

    def script(_: Request) -> Response:
        """All in one file, and inside a function, so that the host page gets one request and no global name."""
        language = bot.components.folder.settings.language
        settings = json.dumps({"language": language, "labels": _labels(language), "style": style})
        text = f'(() => {{\n"use strict";\n{code}\nstartWidget(document.currentScript, {settings});\n}})();\n'
        return Response(text, media_type="text/javascript", headers=_HEADERS)

    return [
        Route("/", lambda _: RedirectResponse("chat")),
        Route("/chat/", lambda _: RedirectResponse("../chat")),
        Route("/chat", page),
        Route("/chat/widget.js", script),
    ]


def _labels(language: str) -> dict[str, str]:
    return read_tables(folder_of("en"), "chat.yaml") | read_tables(folder_of(language), "chat.yaml")


def _read(name: str) -> str:
    return (_FILES / name).read_text(encoding="utf-8")
