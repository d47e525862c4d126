"""Today is Monday 2 March 2026, at 10:00."""

import pytest

from dialog_runtime.config.slot_spec import DONT_CARE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("明日の夜７時に４名で", {"day": "2026-03-03", "time": "19:00", "people": 4}),
        ("きょうとでﾗｰﾒﾝ", {"area": "京都", "food": "ラーメン"}),
        ("北側のタイ料理", {"area": "北", "food": "タイ"}),
        ("東北と北海道のランチタイム", {}),
        ("イタリアンレストラン", {"food": "イタリアン"}),
        ("中華以外で", {}),
        ("中華じゃなくてイタリアン", {"food": "イタリアン"}),
        ("タイ料理は苦手です", {}),
        ("4名じゃなくて5名", {"people": 5}),
        ("十二人です", {"people": 12}),
        ("ふたりで2泊3日", {"people": 2, "nights": 2}),
        ("大人2名と子供1名", {"people": 3}),
        ("四国の千葉さんと一緒に一番いい店", {}),
        ("2番目の宿", {}),
        ("3月15日(日)から三泊", {"day": "2026-03-15", "nights": 3}),
        ("来週の金曜日", {"day": "2026-03-13"}),
        ("来月10日", {"day": "2026-04-10"}),
        ("来年の5月1日", {"day": "2027-05-01"}),
        ("あさって", {"day": "2026-03-04"}),
        ("3日後", {"day": "2026-03-05"}),
        ("900000年後", {}),
        ("午後六時半", {"time": "18:30"}),
        ("朝7時15分", {"time": "07:15"}),
        ("１９：３０", {"time": "19:30"}),
        ("2時間ほど", {}),
        ("30分後", {"day": "2026-03-02", "time": "10:30"}),
        ("エリアはどこでもいいですが、中華で", {"area": DONT_CARE, "food": "中華"}),
    ],
)
def test_slots(inn, text, expected):
    assert inn.slots(text) == expected


@pytest.mark.parametrize(
    ("text", "asked", "value"),
    [("４です", "people", 4), ("三", "nights", 3), ("お任せします", "food", DONT_CARE), ("ゼロ", "nights", 0)],
)
def test_answers(inn, text, asked, value):
    assert inn.slots(text, asked=asked) == {asked: value}


def test_a_refusal_is_in_japanese(inn):
    assert inn.read("やっぱり30名").mentions[0].reason == "申し訳ありません、1から20の間でお願いします。"


def test_particles_tell_slots_apart_and_spans_count_characters(listener):
    stations = {"values": ("𠮷田駅", "東京")}
    bot = listener({"origin": stations, "destination": stations}, language="ja")
    text = "𠮷田駅まで、東京から"
    spans = {mention.slot: text[mention.start : mention.end] for mention in bot.read(text).mentions}
    assert spans == {"destination": "𠮷田駅", "origin": "東京"}


def test_adults_children_yes_and_free_text(listener):
    settings = {"adults": "number", "children": "number", "breakfast": "yes/no", "name": "text"}
    bot = listener({name: {"type": kind} for name, kind in settings.items()}, language="ja")
    assert bot.slots("大人2名、子供ひとり") == {"adults": 2, "children": 1}
    assert bot.slots("1人です", asked="children") == {"children": 1}
    assert bot.slots("いりません", asked="breakfast") == {"breakfast": False}
    assert bot.slots("山田です。", asked="name") == {"name": "山田"}
