"""Any message gives quantities that are real, with offsets that lie in the text."""

import math
import re
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.languages.folders import folders
from dialog_runtime.understanding.quantities.grammar import vocabulary_of
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.reader import SlotReader
from fuzz.texts import ODD_CHARACTERS, message_of

_NUMERALS = (
    "0 1 7 12 13 24 29 30 31 60 99 2026 0000 9999 900000 7:30 5/12 1,250.50 12,50 4-22 9e99 1e-3 7;30 make it north 北"
)
_MARKS = [*":./-,'@+$", "9" * 30, "9" * 5000, *ODD_CHARACTERS]
_FORMS = {"duration": r"P(?:\d+[YMD])*(?:T(?:\d+[HMS])+)?", "digits": r"\d{4}", "phone": r"\+\d+", "email": r"\S+@\S+"}
_SPECS = {
    "people": SlotSpec(type="number", min="1", max="12"),
    "amount": SlotSpec(type="number", decimals=True, before=("for",)),
    "year": SlotSpec(type="number", min="1900", max="2100"),
    "day": SlotSpec(type="date"),
    "stay.until": SlotSpec(type="date", min="0", max="400", before=("until",), after=("まで",)),
    "time": SlotSpec(type="time"),
    "stay.time": SlotSpec(type="time", min="18:00", max="02:00", clock="24h"),
    "price": SlotSpec(type="money", currency="EUR", min="0"),
    "length": SlotSpec(type="duration"),
    "dates": SlotSpec(type="period", max="0"),
    "pin": SlotSpec(type="digits", length=4),
    "phone": SlotSpec(type="phone", region="GB"),
    "email": SlotSpec(type="email"),
    "area": SlotSpec(values=("north", "北")),
    "code": SlotSpec(pattern=r"[a-z]\d+"),
    "note": SlotSpec(type="text", before=("make it",)),
}
_PLAIN_KINDS = {name: spec for name, spec in _SPECS.items() if spec.kind not in ("period", "duration")}


def _words(language: str) -> list[str]:
    """A word for each tag of the language, and some numerals."""
    vocabulary = vocabulary_of(language, False)
    words = {vocabulary.phrases({tag})[-1] for tag in vocabulary.tags} | set(_NUMERALS.split())
    return sorted(word.replace(" ", "") if language == "ja" else f"{word} " for word in words)


_READERS = [
    (SlotReader(specs, language=language, fetch=lambda _: ()), [*_words(language), *_MARKS])
    for specs in (_SPECS, _PLAIN_KINDS)
    for language in [*folders(), "nl"]
]
_ASKED = [None, *_SPECS]
_ZONE = ZoneInfo("Europe/London")
_NOWS = [
    datetime(*moment, tzinfo=_ZONE) for moment in [(2026, 3, 29, 0, 30), (2028, 2, 29, 23, 59), (2026, 12, 31, 9, 0)]
]

SEEDS = [b"\0\0\0table for 4 tomorrow at 7:30 pm", b"\0\3\1the 3rd of May, not 2/3", b"\1\5\2\x81\0\x8a\0\x89\0"]


def check(data: bytes) -> None:
    language, asked, now = data[:3].ljust(3, b"\0")
    reader, words = _READERS[language % len(_READERS)]
    text = message_of(data[3:], words)
    context = Context(lambda: _NOWS[now % len(_NOWS)], asked=_ASKED[asked % len(_ASKED)])
    for slot, value, start, end, kind, _ in reader.read(text, context).mentions:
        assert 0 <= start <= end <= len(text), (text, start, end)
        if kind == "value":
            assert text[start:end].strip(), (text, slot, start, end)
            _check_value(_SPECS[slot], value)


def _check_value(spec: SlotSpec, value: object) -> None:
    if spec.kind == "date":
        assert date.fromisoformat(str(value)).isoformat() == value
    elif spec.kind == "time":
        assert time.fromisoformat(str(value)).isoformat("minutes") == value
    elif spec.kind == "period":
        first, last = map(date.fromisoformat, str(value).split("/"))
        assert first <= last, value
    elif spec.kind in _FORMS:
        assert re.fullmatch(_FORMS[spec.kind], str(value)), value
    elif spec.kind == "money":
        assert isinstance(value, (int, float)) and 0 <= value < math.inf, value
    elif spec.kind == "number":
        assert isinstance(value, int) or (isinstance(value, float) and spec.decimals and math.isfinite(value)), value
        assert spec.max is None or int(spec.min or 0) <= value <= int(spec.max), value
