# How Japanese counts, negates, waives and answers. docs/languages.md explains the keys.

refusals:
  between: 申し訳ありません、{low}から{high}の間でお願いします。
  at_least: 申し訳ありません、{low}以上でお願いします。
  at_most: 申し訳ありません、{high}以下でお願いします。
  not_before: 申し訳ありません、{low}以降でお願いします。
  not_after: 申し訳ありません、{high}までにお願いします。
  whole: 申し訳ありません、整数でお願いします。
  weekday: "{date}は{weekday}です。"
  currency: 申し訳ありません、{currency}でお願いします。
  length: 申し訳ありません、{length}桁の数字でお願いします。
  phone: 申し訳ありません、電話番号を最後までお願いします。

cues:
  people: {names: 人数, called: "人数, 何名, 何人", after: "名, 人"}
  adults: {names: 大人, called: 大人, before: "大人, おとな", after: "名, 人"}
  children: {names: 子供, called: "子供, お子様", before: "子供, 子ども, こども, 小人", after: "名, 人"}
  nights: {names: 泊数, called: "泊数, 何泊", after: 泊}
  origin: {names: 出発地, called: "出発地, どこから, どちらから", after: "から, 発, 駅から, を出"}
  destination:
    names: 目的地, 行き先
    called: 目的地, 行き先, どこまで, どちらまで
    after: まで, へ, 行き, に, 着, 駅まで
  area: {names: エリア, called: "エリア, 場所, 地域"}
  food: {names: 料理, called: "料理, ジャンル"}
  price: {names: 予算, called: "予算, 値段, 価格, 料金"}
  date: {names: 日付, called: "日付, 日にち, 日程, 曜日, 日"}
  time: {names: "時間, 時刻", called: "時間, 時刻, 何時"}

everyday: はい, いいえ, あり, なし
# 北 in 東北 and タイ in タイム, but not 北 in 北側.
fragment: /[ァ-ヺー]{3,}|[^\W\d_a-zぁ-ー](?![側部口区駅県市])[^\W\d_a-zぁ-ー]+/
sums: 金額, 料金, 値段, 予算

# Numbers
number_before: /(?:やっぱり|やはり|人数[はを])、?$/
bare_after: /\s*(?:$|[^\w\s]|で|に|じゃ|かな|くらい|ぐらい|から|まで)/
measure_after: 泊, 円, 歳, 時, 分, 日, 枚, 個

# Ruling out and leaving open
negation_after: |
  /(?:料理|[名人泊枚個]様?)?(?:以外|抜き|なし|(?:じゃ|では?)(?:なく|ない(?!です?か)|ありません(?!か))
  |[はが](?:ちょっと|あまり)?(?:嫌|いや|苦手|だめ|無理|やめ|不要|結構|いら|いりま|要ら|要りま|なし|好きじゃ))/
alternative: /(?:料理)?(?:か|または|もしくは|あるいは)、?/
indifference: |
  /(?:どこ|何|なん|いつ|どれ|どちら|どっち|何時|いくら)でも(?:いい|良|よ|大丈夫|構|かま|結構|ok|\W*$)
  |こだわ(?:ら|りま|り[はが]?(?:な|ありま))|問(?:いません|わない)|お(?:任|まか)せ|特に(?:ない|なし|ありま)/
indifference_starts: ど, 何, な, い, こ, 問, お, 特
same: /同じ[^、。でに]{1,12}/
same_starts: 同
clause_break: /(?:ですが|けど|ので|で)、|ですが|けど/

# Answers
takes_offer: /^(?:はい|ええ|うん)|予約|いいですね|そこ|それ/
declines_offer: 他の, ほかの, 別の
correction: /\W*(?:やっぱり|やはり|いや|いえ)|.{0,40}(?:に変更|に変え|じゃなく|ではなく)/
aside: /[,、]/
no_answer: わかりません, 分かりません, わからない, 分からない, ありがとう, ありがとうございます, こんにちは, ちょっと待って
lead_in: /\s*(?:はい、)?(?:お?名前|私|わたし)は、?/
tail: /(?:です|と申します|といいます|でお願いします)?[\s.!。]{0,9}$/

# Picking a row
ordinals: {1: "一, ひとつ, 最初, 先頭", 2: "二, ふたつ", 3: "三, みっつ", 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九, 10: 十, -1: 最後}
ordinal: |
  /(?<![\d一二三四五六七八九十〇百千万])(\d{1,3}|[一二三四五六七八九十])(?:番目|番め|つ目|つめ|件目|軒目|個目)
  |(?<!\d)(\d{1,2})番(?=で|を|に|の|\W*$)|(最初|先頭|最後)(?:の|で|\W*$)|(ひとつ|ふたつ|みっつ)[目め]/
