"""The page as one file, which loads nothing from anywhere."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from string import Template
from typing import Any

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = (
    *("dom", "links", "dialogs", "table", "reasons", "inbox", "map", "flow", "drafts", "editor"),
    *("detail", "trace", "chat", "training", "tests", "controls", "app"),
)


def page(overview: Mapping[str, Any] | None) -> bytes:
    """With an overview, the page is read-only and needs no server."""
    script = "\n".join(_part(f"{name}.js") for name in _SCRIPTS)
    style = _part("style.css")
    policy = (
        f"default-src 'none'; script-src {_digest(script)}; style-src {_digest(style)}; img-src data:; "
        f"""connect-src {"'none'" if overview else "'self'"}; base-uri 'none'; form-action 'none'"""
    )
    data = json.dumps(overview).replace("<", r"\u003c")  # No text can then close its element.
    return Template(_part("index.html")).substitute(policy=policy, style=style, script=script, data=data).encode()


def _part(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")


def _digest(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
