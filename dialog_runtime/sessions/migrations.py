"""Reading the sessions that earlier releases stored."""

from typing import Any

from dialog_runtime.sessions.retries import digest

Fields = dict[str, Any]

OBSOLETE_FIELDS = ("forms",)


def from_version_1(fields: Fields) -> Fields:
    """Forms become frames. They have no version, so `dialogue.upkeep.fit` finds their steps."""
    forms = fields.get("forms", [])
    frames = [_frame(form, fields) for form in forms]
    for below, frame in zip(forms, frames[1:], strict=False):
        frame["is_called"] = not (below.get("asked") or below.get("confirming"))  # It was waiting for a row.
    for frame in frames[:-1]:
        frame["waiting"] = None
    return {**fields, "frames": frames}


def _frame(form: Fields, fields: Fields) -> Fields:
    frame = {"flow": form["strategy"], "version": "", "request": form.get("key"), "waiting": "terms"}
    frame |= {count: form.get(count, 0) for count in ("misunderstood", "interrupted")}
    if key := form.get("confirming"):
        # The write may have been made under this key already. A yes is good only for the values that it stands for.
        is_current = key == _write_key(form, fields)
        return frame | {"waiting": "confirmation", "was_heard": is_current, "stored_key": _write_key(form, fields)}
    return frame | {"waiting": "slot", "slot": form["asked"]} if form.get("asked") else frame


def _write_key(form: Fields, fields: Fields) -> str:
    searched = {name: result for name, result in fields.get("results", {}).items() if result["lookup"]}
    rows = {name: sorted(result["found"][0][result.get("chosen", 0)].items()) for name, result in searched.items()}
    return digest(((form["strategy"], form["key"]), sorted(fields.get("slots", {}).items()), sorted(rows.items())))
