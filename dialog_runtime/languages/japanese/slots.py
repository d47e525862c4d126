"""Japanese: its numbers, dates and times, and how it negates, waives and answers."""

import re
from datetime import date, datetime

from dialog_runtime.languages import quantities
from dialog_runtime.languages.quantities import Clock, Now, Party, Rule, clock, coming_date, days_from
from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.text.patterns import Pattern, Phrase

_DIGITS = "〇一二三四五六七八九"
_MAGNITUDES = {"十": 10, "百": 100, "千": 1000}
_NUMERALS = _DIGITS + "十百千万"
_NATIVE = ("ひとつ", "ふたつ", "みっつ", "よっつ", "いつつ", "むっつ", "ななつ", "やっつ", "ここのつ")
_HEADS = {"ひとり": 1, "ふたり": 2}
_WEEKDAYS = "月火水木金土日"
_AHEAD = {"先": -1, "今": 0, "来": 1, "再来": 2}
_NEAR_DAYS = {
    **dict.fromkeys(["しあさって", "明々後日"], 3),
    **dict.fromkeys(["明後日", "あさって"], 2),
    **dict.fromkeys(["明日", "あした", "明晩"], 1),
    **dict.fromkeys(["今日", "本日", "今夜", "今晩"], 0),
    **dict.fromkeys(["一昨日", "おととい"], -2),
    "昨日": -1,
}
_PEOPLE = ("名", "人")

_COUNT = rf"(?<![\d{_NUMERALS}])[\d{_NUMERALS}]{{1,12}}"
_ON_WEEKDAY = rf"(?:の?[{_WEEKDAYS}]曜日?| ?\([{_WEEKDAYS}]\))?"
_MEMBER = rf"(?:大人|おとな|子供|子ども|こども|小人|幼児)[がは]?{_COUNT}[名人]"
_ENDING = r"(?:です|で|に|でお願い)"


def _count(written: str) -> int:
    """Read 12, 十二, 二〇二六 or 1万5千."""
    total = section = digits = 0
    for character in written:
        if character == "万":
            total, section, digits = total + (section + digits or 1) * 10_000, 0, 0
        elif character in _MAGNITUDES:
            section, digits = section + (digits or 1) * _MAGNITUDES[character], 0
        else:
            digits = digits * 10 + (int(character) if character.isdigit() else _DIGITS.index(character))
    return total + section + digits


def _date(match: re.Match[str], now: Now) -> date:
    parts, today = match.groupdict(), now().date()
    day = _count(parts["day"])
    if ahead := parts.get("ahead"):
        return quantities.months_from(today, _AHEAD[ahead]).replace(day=day)
    month, year = (_count(parts[name]) if parts.get(name) else None for name in ("month", "year"))
    return coming_date(today, day, month, today.year + 1 if match[0].startswith("来年") else year)


def _weekday(match: re.Match[str], now: Now) -> date:
    today, weekday = now().date(), _WEEKDAYS.index(match["weekday"])
    if match["ahead"]:
        return quantities.weekday_in_week(today, weekday, _AHEAD[match["ahead"]])
    return quantities.coming_weekday(days_from(today, bool(match["next"])), weekday)


def _later(match: re.Match[str], now: Now) -> date | datetime:
    count, unit = _count(match["count"]), match["unit"]
    if unit in ("分", "時間", "時間半"):
        return quantities.minutes_from(now(), count if unit == "分" else count * 60 + 30 * unit.endswith("半"))
    if unit in ("日", "週間"):
        return days_from(now().date(), count * (1 if unit == "日" else 7))
    return quantities.months_from(now().date(), count * (12 if unit == "年" else 1))


def _time(match: re.Match[str], now: Now) -> Clock:
    hour, half = _count(match["hour"]), match["half"]
    minute = 30 if match[0].endswith("半") else _count(match["minute"] or match["digital"] or "0")
    afternoon = None if half is None else half not in ("午前", "朝")
    if (half in ("夜", "深夜") and (hour == 12 or hour < 4)) or (half == "昼" and 10 <= hour < 12):
        afternoon = False
    return clock(hour, minute, afternoon=afternoon, padded=match["hour"].startswith("0"))


def _party(match: re.Match[str], now: Now) -> Party:
    return Party(sum(map(_count, re.findall(_COUNT, match[0]))))


_COUNT_STARTS = "0" + _NUMERALS
_RULES = (
    quantities.ISO_DATE,
    Rule(rf"(?P<count>{_COUNT})(?P<unit>日|週間|[かヶケカ]月|年|時間半?|分)後", _later, _COUNT_STARTS, needs="後"),
    Rule(
        rf"(?:(?P<year>{_COUNT})年|来年の?)?(?P<month>{_COUNT})月の?(?P<day>{_COUNT})日{_ON_WEEKDAY}",
        _date,
        _COUNT_STARTS + "来",
        needs="月",
    ),
    Rule(rf"(?P<ahead>今|再?来)月の?(?P<day>{_COUNT})日{_ON_WEEKDAY}", _date, "今再来", needs="月"),
    Rule(rf"(?<!/)(?P<month>\d\d?)/(?P<day>\d\d?)(?![\d/]){_ON_WEEKDAY}", _date, "0"),
    Rule(
        "|".join(_NEAR_DAYS),
        lambda match, now: days_from(now().date(), _NEAR_DAYS[match[0]]),
        [day[0] for day in _NEAR_DAYS],
    ),
    # 2泊3日, 3日間 and 一日中 are lengths of time.
    Rule(rf"(?<!泊)(?!一日)(?P<day>{_COUNT})日(?![間目中前分]|あたり|ほど){_ON_WEEKDAY}", _date, _COUNT_STARTS),
    Rule(
        rf"(?:(?P<ahead>先|今|再?来)週の?|(?P<next>次の|今度の))?(?P<weekday>[{_WEEKDAYS}])曜日?",
        _weekday,
        _WEEKDAYS + "先今再来次",
        needs="曜",
    ),
    Rule(
        rf"(?:(?P<half>午前|午後|朝|昼|夕方|深夜|夜|晩)の?)?(?!一時[的停預])(?P<hour>{_COUNT})"
        rf"(?:時(?!間)(?:半|(?P<minute>{_COUNT})分)?|:(?P<digital>\d\d))",
        _time,
        _COUNT_STARTS + "午朝昼夕深夜晩",
    ),
    Rule("正午", lambda match, now: clock(12), "正"),
    Rule("|".join(_HEADS), lambda match, now: Party(_HEADS[match[0]]), "ひふ"),
    Rule(
        rf"(?<!もう)(?:{'|'.join(_NATIVE)})(?![目め])",
        lambda match, now: _NATIVE.index(match[0]) + 1,
        [word[0] for word in _NATIVE],
        needs="つ",
    ),
    Rule("ゼロ|^(?:いません|なし)", lambda match, now: 0, "ゼいな", answers="number"),
    Rule(rf"{_COUNT}(?:番|[つ件軒個][目め])", quantities.ignore, _COUNT_STARTS),
    # Numerals also start ordinary words and names (一緒, 四国, 千葉), so they need a counter.
    Rule(
        rf"(?<!もう)(?=\d*[{_NUMERALS}])(?:{_COUNT}(?=[名人泊枚個台室円歳つ])|^{_COUNT}(?={_ENDING}?\W*$))",
        lambda match, now: _count(match[0]),
        _COUNT_STARTS,
    ),
    quantities.DIGITS,
)

_CUES = {
    "people": Cues(called=("人数", "何名", "何人"), after=_PEOPLE),
    "adults": Cues(called=("大人",), before=("大人", "おとな"), after=_PEOPLE),
    "children": Cues(called=("子供", "お子様"), before=("子供", "子ども", "こども", "小人"), after=_PEOPLE),
    "nights": Cues(called=("泊数", "何泊"), after=("泊",)),
    "origin": Cues(called=("出発地", "どこから", "どちらから"), after=("から", "発", "駅から", "を出")),
    "destination": Cues(
        called=("目的地", "行き先", "どこまで", "どちらまで"), after=("まで", "へ", "行き", "に", "着", "駅まで")
    ),
    "area": Cues(called=("エリア", "場所", "地域")),
    "food": Cues(called=("料理", "ジャンル")),
    "price": Cues(called=("予算", "値段", "価格", "料金")),
    "date": Cues(called=("日付", "日にち", "日程", "曜日", "日")),
    "time": Cues(called=("時間", "時刻", "何時")),
}
_POSITIONS = {"最初": 1, "先頭": 1, "最後": -1, "ひとつ": 1, "ふたつ": 2, "みっつ": 3}


def japanese() -> SlotLanguage:
    return SlotLanguage(
        everyday=frozenset({"はい", "いいえ", "あり", "なし", "yes", "no"}),
        # 北 in 東北 and タイ in タイム, but not 北 in 北側.
        fragment=Pattern(r"[ァ-ヺー]{3,}|[^\W\d_a-zぁ-ー](?![側部口区駅県市])[^\W\d_a-zぁ-ー]+"),
        cues=_CUES,
        refusals=Refusals(
            between="申し訳ありません、{low}から{high}の間でお願いします。",
            at_least="申し訳ありません、{low}以上でお願いします。",
            at_most="申し訳ありません、{high}以下でお願いします。",
            not_before="申し訳ありません、{low}以降でお願いします。",
            not_after="申し訳ありません、{high}までにお願いします。",
            whole="申し訳ありません、整数でお願いします。",
        ),
        rules=_RULES,
        party_rules=(Rule(rf"{_MEMBER}(?:[と、, ]{{0,2}}{_MEMBER}){{1,3}}", _party, "大お子こ小幼", needs=_PEOPLE),),
        number_before=Pattern(r"(?:やっぱり|やはり|人数[はを])、?$"),
        bare_after=Pattern(rf"\s*(?:$|[^\w\s]|{_ENDING}|じゃ|かな|くらい|ぐらい)"),
        measure_after=Pattern("[泊円歳時分日枚個]"),
        morning=Pattern("朝|午前"),
        evening=Pattern("夜|晩|夕|午後|ディナー"),
        negation_after=Pattern(
            r"(?:料理|[名人泊枚個]様?)?(?:以外|抜き|なし|(?:じゃ|では?)(?:なく|ない(?!です?か)|ありません(?!か))"
            r"|[はが](?:ちょっと|あまり)?(?:嫌|いや|苦手|だめ|無理|やめ|不要|結構|いら|いりま|要ら|要りま|なし|好きじゃ))"
        ),
        alternative=Pattern("(?:料理)?(?:か|または|もしくは|あるいは)、?"),
        indifference=Phrase(
            r"(?:どこ|何|なん|いつ|どれ|どちら|どっち|何時|いくら)でも(?:いい|良|よ|大丈夫|構|かま|結構|ok|\W*$)"
            r"|こだわ(?:ら|りま|り[はが]?(?:な|ありま))|問(?:いません|わない)|お(?:任|まか)せ|特に(?:ない|なし|ありま)",
            "ど 何 な い こ 問 お 特",
        ),
        clause_break=Pattern("(?:ですが|けど|ので|で)、|ですが|けど"),
        same=Phrase("同じ[^、。でに]{1,12}", "同"),
        takes_offer=Pattern("^(?:はい|ええ|うん)|予約|いいですね|そこ|それ"),
        declines_offer=Pattern("他の|ほかの|別の"),
        correction=Pattern(r"\W*(?:やっぱり|やはり|いや|いえ)|.{0,40}(?:に変更|に変え|じゃなく|ではなく)"),
        no_answer=Pattern(
            r"\W*(?:[わ分]かりません|[わ分]からない|ありがとう(?:ございます)?|こんにちは|ちょっと待って)\W*$"
        ),
        lead_in=Pattern(r"\s*(?:はい、)?(?:お?名前|私|わたし)は、?"),
        tail=Pattern(r"(?:です|と申します|といいます|でお願いします)?[\s.!。]{0,9}$"),
        ordinal_words=_POSITIONS | {numeral: _count(numeral) for numeral in _NUMERALS[1:11]},
        ordinal=Pattern(
            rf"(?<![\d{_NUMERALS}])(\d{{1,3}}|[{_NUMERALS[1:11]}])(?:番目|番め|つ目|つめ|件目|軒目|個目)"
            r"|(?<!\d)(\d{1,2})番(?=で|を|に|の|\W*$)|(最初|先頭|最後)(?:の|で|\W*$)|(ひとつ|ふたつ|みっつ)[目め]"
        ),
    )
