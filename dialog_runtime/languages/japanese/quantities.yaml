# Japanese words for quantities, model-written. Weekdays and the names of currencies come from the CLDR.

currency_word: last

# Numbers
number:
  0: 〇, 零, ゼロ
  1: 一, 壱, ひとつ
  2: 二, 弐, ふたつ
  3: 三, みっつ
  4: 四, よっつ
  5: 五, いつつ
  6: 六, むっつ
  7: 七, ななつ
  8: 八, やっつ
  9: 九, ここのつ
figure: {0: 〇, 1: 一, 2: 二, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八, 9: 九}
scale: {10: "十, 拾", 100: 百, 1000: 千}
# In kana, a digit counts only after a round number, since に and ご are also small words.
round: {10: じゅう, 20: にじゅう, 30: さんじゅう, 40: よんじゅう, 50: ごじゅう, 60: ろくじゅう, 70: ななじゅう, 80: はちじゅう,
  90: きゅうじゅう, 100: ひゃく, 200: にひゃく, 300: さんびゃく, 400: よんひゃく, 500: ごひゃく, 600: ろっぴゃく, 700: ななひゃく,
  800: はっぴゃく, 900: きゅうひゃく, 1000: "せん, いっせん", 2000: にせん, 3000: さんぜん, 4000: よんせん, 5000: ごせん,
  6000: ろくせん, 7000: ななせん, 8000: はっせん, 9000: きゅうせん, 10000: いちまん, 20000: にまん, 30000: さんまん,
  40000: よんまん, 50000: ごまん, 60000: ろくまん, 70000: ななまん, 80000: はちまん, 90000: きゅうまん}
kana_digit: {1: いち, 2: に, 3: さん, 4: よん, 5: ご, 6: ろく, 7: "なな, しち", 8: はち, 9: きゅう}
multiple: {12: ダース, 10000: "万, 萬, まん", 100000000: 億, 1000000000000: 兆}
nth: 番, 番目, つ目, つめ, 件目, 軒目, 個目, 日目, 人目
nth_before: 第
parts: 分
half: {1/2: 半}
point: 点, ・
minus: マイナス, ▲, △, 負の
counter: 泊, 枚, 個, 台, 室, 歳, 才, つ, 本, 杯, 冊, 回, 件, 点, 部屋, 席, 階, 匹, 頭, 羽, 軒, 着, 足, 組, 箱, 袋, 皿, 度, 通, 缶, 粒
nothing: いません, なし
vague: 数, 何, 幾
doubt: 目, 数, 余り, 割, 営業日, 乗, 以内
doubt_before: 旧暦, 陰暦
increment: もう

# Money
currency:
  JPY: 円, えん, \
  USD CAD AUD NZD SGD HKD TWD: ドル, どる
  USD: 米ドル
  CNY: 元, 人民元
  GBP: ポンド
  KRW: ウォン
  CHF: フラン
cent: セント, 銭, ペンス
tenth: 角

# Small words. Those that follow their noun have tags of their own.
and: と, 零
of: の
subject: が, は
since_then: から
since_after: 以降, 以来
until: まで
every: 毎週, 毎月, 毎年, 隔週
change: 変更, 変え

# Lengths of time
unit:
  second: 秒, 秒間
  minute: 分, 分間
  hour: 時間
  day: 日, 日間, 日分, 日ほど, 日あたり
  week: 週, 週間
  month: か月, ヶ月, ケ月, カ月, ヵ月, 箇月, か月間, ヶ月間
  year: 年, 年間
nights_mark: 泊
later: 後, 先
ago: 前
now_word: 今, 今すぐ

# Dates
day_mark: 日
month_mark: 月
year_mark: 年
first_year: 元
era: {1868: 明治, 1912: 大正, 1926: "昭和, s", 1989: "平成, h", 2019: "令和, r"}
weekday: {0: 月曜, 1: 火曜, 2: 水曜, 3: 木曜, 4: 金曜, 5: 土曜, 6: 日曜}
near_day:
  -2: 一昨日, おととい, おとつい
  -1: 昨日, きのう, 昨夜, 昨晩
  0: 今日, きょう, 本日, 今夜, 今晩, 今朝
  1: 明日, あした, あす, 明晩, 明朝
  2: 明後日, あさって
  3: 明々後日, 明明後日, しあさって
marked_day: {1: ついたち, 2: ふつか, 3: みっか, 4: よっか, 6: むいか, 8: ようか, 9: ここのか, 20: はつか}
which: {-1: "前の, この前の, 過去", 0: この, 1: "次の, 今度の, 今後", 2: 次の次の}
days_off: {-2: 前々日, -1: "前日, 前の日", 0: "同日, 同じ日", 1: "翌日, 次の日", 2: 翌々日}
weeks_ahead: {-2: 先々週, -1: "先週, 前週", 0: 今週, 1: "来週, 翌週, 次週", 2: 再来週}
months_ahead: {-2: 先々月, -1: "先月, 前月", 0: "今月, 本月", 1: "来月, 翌月", 2: 再来月}
near_year: {-2: 一昨年, -1: "去年, 昨年", 0: "今年, 本年", 1: "来年, 翌年", 2: 再来年}
weekends_ahead: {-1: 先週末, 0: 今週末, 1: 来週末}
weekend: 週末
last: {-1: "最後, 最終"}
end: 末, 末日
portion: 上旬, 中旬, 下旬, 初め, 前半, 後半
holiday:
  1 1: 元日, 元旦
  1 mon 2: 成人の日
  2 11: 建国記念の日
  2 14: バレンタインデー
  2 23: 天皇誕生日
  3 3: ひな祭り, ひなまつり
  3 14: ホワイトデー
  4 1: エイプリルフール
  4 29: 昭和の日
  5 3: 憲法記念日
  5 4: みどりの日
  5 5: こどもの日
  5 sun 2: 母の日
  6 sun 3: 父の日
  7 7: 七夕
  7 mon 3: 海の日
  8 11: 山の日
  9 mon 3: 敬老の日
  10 mon 2: スポーツの日, 体育の日
  10 31: ハロウィン, ハロウィーン
  11 3: 文化の日
  11 23: 勤労感謝の日
  12 24: クリスマスイブ
  12 25: クリスマス
  12 31: 大晦日

# Times
oclock: 時
minute_mark: 分
second_mark: 秒
half_after: {30: 半}
fixed_time: {12: 正午, 0: 真夜中}
meridiem_before:
  am: 午前, 未明, 早朝
  morning: 朝
  noon: 昼, お昼
  pm: 午後, 夕方
  night: 夜, 深夜, 夜中, 晩
day_part:
  am: 午前, 未明, 早朝
  morning: 朝, 今朝, 明朝
  noon: 昼, ランチ
  pm: 午後, 夕方, 夕食, ディナー
  night: 夜, 深夜, 晩, 今夜, 今晩, 明晩, 昨夜, 昨晩

# Head counts
heads: {1: ひとり, 2: ふたり}
person: 名, 人
companions: 大人, おとな, 子供, 子ども, こども, 小人, 幼児

# Phrases in which a word above means something else
idiom: 一時的, 一時停止, 一時預かり, 日中, 万が一, 万一の, 十分な, 十分に, 十分です, 人数, ません, せんせい, せんたく, じゅうぶん, じゅうしょ, 先生, 今回, 今度
