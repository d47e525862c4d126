"""How Japanese negates, waives and answers."""

from dialog_runtime.languages.slot_language import Cues, Refusals, SlotLanguage
from dialog_runtime.text.patterns import Pattern, Phrase

_ONE_TO_TEN = "一二三四五六七八九十"
_PEOPLE = ("名", "人")
_ENDING = r"(?:です|で|に|でお願い)"

_CUES = {
    "people": Cues(names=("人数",), called=("人数", "何名", "何人"), after=_PEOPLE),
    "adults": Cues(names=("大人",), called=("大人",), before=("大人", "おとな"), after=_PEOPLE),
    "children": Cues(
        names=("子供",), called=("子供", "お子様"), before=("子供", "子ども", "こども", "小人"), after=_PEOPLE
    ),
    "nights": Cues(names=("泊数",), called=("泊数", "何泊"), after=("泊",)),
    "origin": Cues(
        names=("出発地",), called=("出発地", "どこから", "どちらから"), after=("から", "発", "駅から", "を出")
    ),
    "destination": Cues(
        names=("目的地", "行き先"),
        called=("目的地", "行き先", "どこまで", "どちらまで"),
        after=("まで", "へ", "行き", "に", "着", "駅まで"),
    ),
    "area": Cues(names=("エリア",), called=("エリア", "場所", "地域")),
    "food": Cues(names=("料理",), called=("料理", "ジャンル")),
    "price": Cues(names=("予算",), called=("予算", "値段", "価格", "料金")),
    "date": Cues(names=("日付",), called=("日付", "日にち", "日程", "曜日", "日")),
    "time": Cues(names=("時間", "時刻"), called=("時間", "時刻", "何時")),
}
_POSITIONS = {"最初": 1, "先頭": 1, "最後": -1, "ひとつ": 1, "ふたつ": 2, "みっつ": 3}


def slot_language() -> SlotLanguage:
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
            weekday="{date}は{weekday}です。",
            currency="申し訳ありません、{currency}でお願いします。",
            length="申し訳ありません、{length}桁の数字でお願いします。",
            phone="申し訳ありません、電話番号を最後までお願いします。",
        ),
        number_before=Pattern(r"(?:やっぱり|やはり|人数[はを])、?$"),
        bare_after=Pattern(rf"\s*(?:$|[^\w\s]|{_ENDING}|じゃ|かな|くらい|ぐらい|から|まで)"),
        measure_after=Pattern("[泊円歳時分日枚個]"),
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
        ordinal_words=_POSITIONS | {numeral: number for number, numeral in enumerate(_ONE_TO_TEN, start=1)},
        ordinal=Pattern(
            rf"(?<![\d{_ONE_TO_TEN}〇百千万])(\d{{1,3}}|[{_ONE_TO_TEN}])(?:番目|番め|つ目|つめ|件目|軒目|個目)"
            r"|(?<!\d)(\d{1,2})番(?=で|を|に|の|\W*$)|(最初|先頭|最後)(?:の|で|\W*$)|(ひとつ|ふたつ|みっつ)[目め]"
        ),
    )
