"""Any message gives dates, times and numbers that are real, with offsets that lie in the text."""

import math
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from dialog_runtime.config.slot_spec import SlotSpec
from dialog_runtime.understanding.slots.mentions import Context
from dialog_runtime.understanding.slots.reader import SlotReader
from fuzz.texts import ODD_CHARACTERS, message_of

_ENGLISH = (
    "zero one two twelve twenty forty-five hundred thousand million billion dozen couple half quarter point minus first"
    " second 31st 29th a an and or to past of the in at on for by from until after before between next last this not"
    " today tonight tomorrow yesterday day days week weeks fortnight month months year years hour hours minutes ago"
    " monday sunday weekend feb february may december noon midnight morning evening night am pm o'clock people any us"
    " me wife more make it same north now 0 1 7 12 13 24 29 30 31 60 99 2026 0000 9999 900000"
)
_JAPANESE = (
    "〇 一 二 十 百 千 万 億 兆 半 時 分 時間 日 月 年 週 週間 ヶ月 後 前 来 再来 今 先 明日"
    " 明後日 今夜 昨日 月曜 日曜日 週末 末 正午 午前 午後 夜 朝 深夜 名 人 泊 ひとり ふたり 大人"
    " から まで の に で と ではなく 令和 元年 北 ２ ３０ 0 1 24 25 31 9999"
)
_MARKS = [*":./-,'", "9" * 30, "9" * 5000, *ODD_CHARACTERS]
_SPECS = {
    "people": SlotSpec(type="number", min="1", max="12"),
    "amount": SlotSpec(type="number", decimals=True, before=("for",)),
    "day": SlotSpec(type="date"),
    "stay.until": SlotSpec(type="date", min="0", max="400", before=("until",), after=("まで",)),
    "time": SlotSpec(type="time"),
    "stay.time": SlotSpec(type="time", min="18:00", max="02:00", clock="24h"),
    "area": SlotSpec(values=("north", "北")),
    "code": SlotSpec(pattern=r"[a-z]\d+"),
    "note": SlotSpec(type="text", before=("make it",)),
}
_READERS = [
    (SlotReader(_SPECS, language="en", fetch=lambda _: ()), [*(f"{word} " for word in _ENGLISH.split()), *_MARKS]),
    (SlotReader(_SPECS, language="ja", fetch=lambda _: ()), [*_JAPANESE.split(), *_MARKS]),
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
    elif spec.kind == "number":
        assert isinstance(value, int) or (isinstance(value, float) and spec.decimals and math.isfinite(value)), value
        assert spec.max is None or 1 <= value <= int(spec.max), value
