"""An author's SQL, fitted to what the user has and has not said. Values only ever travel as bound parameters."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from dialog_runtime.slots.spec import DONT_CARE, Value

_QUOTED_OR_COMMENT = r"""'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/"""
_PARAMETER = re.compile(r"(?<![:\w\\]):(\w+)(?!:)")
_OPTIONAL = re.compile(r"\[\[(.*?)\]\]", re.DOTALL)
_WRITES = re.compile(
    r"\A\W*(?!select\b|with\b|values\b)\w|\b(?:insert\s+into|delete\s+from|update\s+\S+\s+set)\b", re.I
)
# `column = :parameter`, standing as a condition of its own.
_EQUALITY = re.compile(
    r"""(?i)(?P<lead>\b(?:where|and|or|on)\s+\(*\s*)(?P<column>\w+\([\w.]+\)|[\w."]+)\s*=\s*:(?P<name>\w+)"""
    r"(?=\s*(?:$|[);]|(?:and|or|order|group|limit|union)\b))"
)


class Sql:
    def __init__(self, source: str) -> None:
        # A colon in a literal or a comment, as in ' :-)', is no parameter. SQLAlchemy needs it escaped.
        self._source = re.sub(_QUOTED_OR_COMMENT, lambda match: match[0].replace(":", r"\:"), source, flags=re.DOTALL)
        self.parameters: list[str] = list(dict.fromkeys(_PARAMETER.findall(self._source)))
        self.writes = bool(
            _WRITES.search(re.sub(_QUOTED_OR_COMMENT, " x ", _without_comments(source), flags=re.DOTALL))
        )
        self._complete = _OPTIONAL.sub(r" \1 ", self._source)

    def bind(self, values: Mapping[str, Any], excluded: Callable[[str], list[Value]]) -> tuple[str, dict[str, Any]]:
        """The SQL and its parameters. `values` has None for what is unset.

        A part in [[ ]] is left out unless its values are known. In a search, `column = :slot` gives way
        where the user does not care, and keeps out the values that the user ruled out.
        """
        loose = {name for name in self.parameters if values[name] is None or values[name] == DONT_CARE}
        bound = {name: None if name in loose else values[name] for name in self.parameters}
        if not loose:
            return self._complete, bound

        def relaxed(match: re.Match[str], *, optional: bool) -> str:
            name = match["name"]
            if self.writes or name not in loose or not (optional or values[name] == DONT_CARE):
                return match[0]
            ruled_out = {f"not_{name}_{index}": value for index, value in enumerate(excluded(name))}
            bound.update(ruled_out)
            listed = ", ".join(f":{parameter}" for parameter in ruled_out)
            return match["lead"] + (f"{match['column']} NOT IN ({listed})" if ruled_out else "1 = 1")

        def optional_part(match: re.Match[str]) -> str:
            part = _EQUALITY.sub(lambda equality: relaxed(equality, optional=True), match[1])
            return f" {part} " if loose.isdisjoint(_PARAMETER.findall(part)) else " "

        sql = _OPTIONAL.sub(optional_part, self._source)
        return _EQUALITY.sub(lambda equality: relaxed(equality, optional=False), sql), bound


def _without_comments(source: str) -> str:
    return re.sub(_QUOTED_OR_COMMENT, lambda match: match[0] if match[0][0] in "'\"" else " ", source, flags=re.DOTALL)
