"""An author's SQL, fitted to what the user has and has not said. Values only ever travel as bound parameters."""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

_QUOTED_OR_COMMENT = re.compile(
    r"""'[^']*'|"[^"]*"|`[^`]*`|(?<!\w)(\$\w*\$).*?\1|(?P<comment>--[^\n]*|/\*.*?\*/)""", re.DOTALL
)
_PARAMETER = re.compile(r"(?<![:\w\\]):(\w+)")
_CAST_PARAMETER = re.compile(rf"{_PARAMETER.pattern}(?=::)")
_OPTIONAL = re.compile(r"\[\[(.*?)\]\]", re.DOTALL)
_WRITES = re.compile(
    r"(?i)\A\W*+(?!(?:select|with|values)\b)|\b(?:(?:insert|replace|merge)\b[\w\s]*\binto|delete\s+from|update\b.*\bset)\b",
    re.DOTALL,
)
_NULL_TEST = re.compile(
    rf"(?i)(\(\s*|\b(?:where|and|or|not|when|on)\s+){_PARAMETER.pattern}(?=\s+is\s+(?:not\s+)?null\b)"
)
_COUNTS_ROWS = re.compile(r"(?i)\W*+(?:insert|update|delete|replace|merge|with)\b")
_IN_LIST = re.compile(r"(?i)(?<=\bin)\s*\(\s*:(\w+)\s*\)")
# `column = :parameter` or `column IN (:parameter)`, standing as a condition of its own.
_EQUALITY = re.compile(
    r"""(?i)(?P<lead>\b(?:where|and|or|on|having)\s+\(*\s*)(?P<column>\w+\([\w.]+\)|[\w."]+)\s*"""
    r"(?:=\s*|(?P<list>\bin\s*\(\s*)):(?P<name>\w+)(?(list)\s*\))"
    r"(?=\s*(?:$|[);]|(?:and|or|order|group|limit|offset|fetch|union|where|join)\b))"
)


class Statement(NamedTuple):
    sql: str
    parameters: Mapping[str, Any]


def counts_rows(sql: str) -> bool:
    """Whether the database tells how many rows the statement changed. For a CALL, it says 0 whatever was done."""
    return bool(_COUNTS_ROWS.match(sql))


class Sql:
    def __init__(self, source: str) -> None:
        self._source = _CAST_PARAMETER.sub(r"(\g<0>)", _QUOTED_OR_COMMENT.sub(_neutral, source))
        self.parameters: list[str] = list(dict.fromkeys(_PARAMETER.findall(self._source)))
        self.writes = bool(_WRITES.search(_QUOTED_OR_COMMENT.sub(" x ", self._source)))
        self._has_list = bool(_IN_LIST.search(self._source))
        self._complete = self._fitted((), {})

    def bind(self, values: Mapping[str, Any], waived: Mapping[str, Sequence[object]]) -> Statement:
        """The SQL and its parameters. `values` has None for what is unset, and for what the user does not care about.

        `waived` lists the parameters that the user has left open, each with the values that are ruled out.
        """
        bound = {name: values[name] for name in self.parameters}
        unset = [name for name, value in bound.items() if value is None]
        if not unset:
            return _with_lists(self._complete, bound) if self._has_list else Statement(self._complete, bound)
        ruled_out = {name: [f"not_{name}_{index}" for index in range(len(waived[name]))] for name in waived}
        for name, parameters in ruled_out.items():
            bound.update(zip(parameters, waived[name], strict=True))
        return _with_lists(self._fitted(unset, ruled_out), bound)

    def _fitted(self, unset: Collection[str], ruled_out: Mapping[str, Sequence[str]]) -> str:
        """A part in [[ ]] is left out if a value of its is unset, and `column = :slot` gives way if it is waived."""

        def relaxed(match: re.Match[str]) -> str:
            if match["name"] not in ruled_out:
                return match[0]
            listed = ", ".join(f":{parameter}" for parameter in ruled_out[match["name"]])
            return match["lead"] + (f"{match['column']} NOT IN ({listed})" if listed else "1 = 1")

        def optional(match: re.Match[str]) -> str:
            if not _PARAMETER.search(match[1]):
                return match[0]  # These brackets are the database's, as in '[[:digit:]]'.
            part = _EQUALITY.sub(relaxed, match[1])
            return " " if any(name in unset for name in _PARAMETER.findall(part)) else f" {part} "

        fitted = _EQUALITY.sub(relaxed, _OPTIONAL.sub(optional, self._source))
        # PostgreSQL can't tell the type of a parameter that is only tested for NULL.
        return _NULL_TEST.sub(lambda match: match[1] + ("NULL" if match[2] in unset else "1"), fitted)


def _with_lists(sql: str, parameters: dict[str, Any]) -> Statement:
    """In `IN (:genres)`, each value of a list becomes a parameter of its own."""

    def spread(match: re.Match[str]) -> str:
        if not isinstance(items := parameters[match[1]], list):
            return match[0]
        names = [f"in_{match[1]}_{index}" for index in range(len(items))]
        parameters.update(zip(names, items, strict=True))
        return f" ({', '.join(f':{name}' for name in names) or 'NULL'})"

    return Statement(_IN_LIST.sub(spread, sql), parameters)


def _neutral(match: re.Match[str]) -> str:
    """A colon in a literal, as in ' :-)', is no parameter. It is escaped as SQLAlchemy needs it."""
    return " " if match["comment"] else match[0].replace(":", r"\:")
