"""Rasa's tests of a slot, and the predicates of its flows, as the Jinja of a `when`."""

import json
import re
from collections.abc import Iterator

from dialog_runtime.answers.jinja import Sandbox
from dialog_runtime.languages import language_of
from dialog_runtime.tools.rasa.domain import Domain
from dialog_runtime.tools.rasa.project import is_null, is_true
from dialog_runtime.tools.rasa.slots import Slots

ANY = "<any>"
"""In place of a value: whatever it is, as long as there is one."""

_NUMBER = r"-?\d+(?:\.\d+)?"
_OPERAND = rf"""slots\.[\w-]+|"[^"]*"|'[^']*'|{_NUMBER}|(?i:true|false|null|undefined|empty)\b"""
_TOKEN = re.compile(
    rf"""\s*(?:(?P<set>\{{[^{{}}]*\}})\s*contains\s+slots\.(?P<member>[\w-]+)
    |(?P<left>{_OPERAND})(?:\s*(?P<operator>is\s+not\b|is\b|contains\b|[<>!=]=|[<>=])\s*(?P<right>{_OPERAND}))?
    |(?P<joint>[()]|(?:and|or|not)\b))\s*""",
    re.VERBOSE,
)


def quoted(text: object) -> str:
    return json.dumps(str(text), ensure_ascii=False)


class Conditions:
    def __init__(self, domain: Domain, slots: Slots) -> None:
        self._domain, self._slots = domain, slots

    def variable(self, name: str) -> str:
        """A slot, with its initial value for while it is unset."""
        slot = self._domain.slots[name]
        return (
            f"{slot.name} | default({self._literal(name, slot.initial)})"
            if isinstance(slot.initial, str)
            else slot.name
        )

    def equals(self, name: str, value: object) -> str:
        slot, kind, variable = self._domain.slots[name], self._slots.kind(name), self.variable(name)
        if value == ANY or is_null(value):
            if slot.initial is not None:
                return "true" if value == ANY else "false"
            return f"{slot.name} is {'defined' if value == ANY else 'undefined'}"
        if kind in ("yes/no", "number", "money") and self._slots.fits(name, value):
            return f"{variable} == {self._literal(name, value)}"
        spelt = [one for one in self._slots.entries[name].get("values", ()) if one.casefold() == str(value).casefold()]
        if spelt:
            return f"{variable} == {quoted(spelt[0])}"
        is_set = "" if variable != slot.name else f"{slot.name} is defined and "
        return f"{is_set}{variable} | lower == {quoted(str(value).lower())}"

    def predicate(self, source: object) -> str | None:
        """None if it uses more than slots, comparisons, `contains`, `and`, `or` and `not`."""
        try:
            jinja = " ".join(self._parts(str(source).strip())).replace("( ", "(").replace(" )", ")")
            Sandbox(language_of("en")).compiled(jinja, is_condition=True)
        except (ValueError, KeyError):
            return None
        return jinja

    def _parts(self, source: str) -> Iterator[str]:
        position = 0
        while position < len(source):
            if not (match := _TOKEN.match(source, position)):
                raise ValueError(source)
            position = match.end()
            if match["set"]:
                values = (value.strip("\"'") for value in re.findall(r"\"[^\"]*\"|'[^']*'|[^\s{},]+", match["set"]))
                yield f"({' or '.join(self.equals(match['member'], value) for value in values)})"
            elif match["operator"]:
                yield self._comparison(match["left"], " ".join(match["operator"].split()), match["right"])
            else:
                yield match["joint"] or self._operand(match["left"])

    def _comparison(self, left: str, operator: str, right: str) -> str:
        if operator == "contains":
            return f"{self._operand(right)} in {self._operand(left)}"
        if operator in ("<", ">", "<=", ">="):
            return f"{self._operand(left, as_number=True)} {operator} {self._operand(right, as_number=True)}"
        is_negated = operator in ("!=", "is not")
        if left.startswith("slots.") and not right.startswith("slots."):
            value = None if right.lower() in ("null", "undefined", "empty") else right.strip("\"'")
            test = self.equals(left.removeprefix("slots."), value)
        else:
            test = f"{self._operand(left)} == {self._operand(right)}"
        return f"not ({test})" if is_negated else f"({test})" if " and " in test else test

    def _operand(self, token: str, *, as_number: bool = False) -> str:
        if token.startswith("slots."):
            name = token.removeprefix("slots.")
            if as_number and self._slots.kind(name) not in ("number", "money", "date", "time"):
                raise ValueError(token)  # Text has no order that both sides would agree on.
            return self.variable(name)
        if token[0] in "\"'":
            return quoted(token[1:-1])
        return "none" if token.lower() in ("null", "undefined", "empty") else token.lower()

    def _literal(self, name: str, value: object) -> str:
        kind = self._slots.kind(name)
        if kind == "yes/no":
            return str(is_true(value)).lower()
        return str(value) if kind in ("number", "money") and re.fullmatch(_NUMBER, str(value)) else quoted(value)
