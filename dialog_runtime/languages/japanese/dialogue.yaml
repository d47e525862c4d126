# What the bot says and recognises by itself in Japanese. docs/languages.md explains the keys.

phrases:
  fallback: すみません、よく分かりませんでした。別の言い方でお願いできますか？
  not_wired: すみません、その件にはまだ対応しておりません。
  error: 申し訳ありません、問題が発生しました。もう一度お試しください。
  unknown: 申し訳ありません、問題が発生し、完了したかどうか確認できません。もう一度お試しいただいても、二重には処理されません。
  missing: すみません、その情報はございません。
  ask: "{slot}を教えてください。"
  empty: すみません、条件に合うものが見つかりませんでした。
  no_more: 見つかったものは以上です。
  too_many: ほかにもございますが、すべてはご案内できません。条件を絞っていただけますか？
  no_search: 何をお探しですか？
  be_definite: 恐れ入りますが、こちらは具体的にお答えください。
  noted: かしこまりました。
  changed: "{slot}を{value}に変更しました。"
  yes_or_no: 「はい」か「いいえ」でお答えください。
  declined: かしこまりました。取りやめます。
  cancelled: かしこまりました。中止します。
  left_alone: かしこまりました。そのままにいたします。
  nothing_to_cancel: ただいま進行中のお手続きはございません。
  started_over: かしこまりました。最初からやり直します。
  not_an_answer: すみません、よく分かりませんでした。
  gave_up: すみません、うまく理解できないため、いったん中断します。
  found: "{row}が見つかりました。"
  done: 完了しました。
  resuming: では、もう一つのご用件に戻ります。
  dropped: 先ほどのご用件は進めておりません。
  withdrawn: かしこまりました。{value}は取りやめます。
  rest_dropped: かしこまりました。すでに完了したお手続きはそのままです。
  unknown_stands: かしこまりました。やり直しはいたしません。先ほどのお手続きが完了したかどうかは確認できておりません。
  too_many_requests: 一度に承れる数を超えました。残りはあらためてお申し付けください。
  missed_request: すみません、一部のご用件には対応できません。
  did_you_mean: "{options}のどちらでしょうか？"
  which: "{options}のどちらになさいますか？"
  either: "{first}と{last}"
  for_line: "{item}について伺います。"
  whole_count: 申し訳ありません、個数は整数でお願いします。
  invalid: 申し訳ありません、その内容では承れません。
  too_many_tries: 申し訳ありません、回数の上限に達したため、このお手続きは続けられません。
  no_way_back: これより前のご質問はございません。
  stands: 申し訳ありません、こちらでは変更や取り消しができないため、先ほどの内容のままとなります。
  nothing_finished: 申し訳ありません、この会話には変更や取り消しのできるお手続きがございません。
  what_to_change: どの内容を変更なさいますか？
  skip: スキップ
  yes: はい
  no: いいえ
date_format: "{month}月{day}日（{weekday}）"
date_format_with_year: "{year}年{month}月{day}日（{weekday}）"
weekdays: 月, 火, 水, 木, 金, 土, 日
comma: 、

# Whole messages
please: あ, すみません, やっぱり, やはり, では, じゃあ, ありがとう, ありがとうございます, です, ください, 下さい
yes: |
  /はい|ええ|うん|そう|了解|オッケー|ok|yes|間違い(?:ありません|ない)|問題(?:ありません|ない)|それで(?:いい|大丈夫|結構)?
  |(?:予約を?|よろしく)?(?:お願い|おねがい)(?:します|いたします|致します|できますか)?|予約して|必要です|いります/
after_yes: /(?<=はい)|(?:です)?(?![a-z{HIRAGANA}])/
no: いいえ, いや, いえ, ううん, no, 違います, ちがいます, 違う, だめ, しません, いりません, いらない, 不要, 結構です
after_no: /(?<=いいえ)|(?:です)?(?![a-z{HIRAGANA}])/
cancel: |
  /(?:いいえ、?)?(?:予約は)?
  (?:キャンセル(?:で|して|します)?(?:お願いします)?|やめ(?:ます|る|て|ておきます)|中止|もういい)/
back: /(?:一つ|ひとつ)?(?:前(?:の質問)?に)?戻(?:る|って|して|りたい|ります)/
skip: スキップ, スキップして, スキップします, スキップで, 飛ばして, パス
start_over: 最初から, はじめから, 初めから, やり直し, やり直して, やり直したい, やり直します
repeat: /もう一(?:度|回)(?:言って|お願いします)?|え|何て/
indifference: 特にない, 特になし, 特にありません, 何もない, 何もなし, 何もありません, ない, なし, ありません

# Requests
another: /(?:他|ほか|別|次)の(?:もの|ところ|所|候補|[はをが])|(?:他|ほか)に[はも]?(?:あり|ある|ない|？)/
forbidding: |
  /(?:いいえ|いや|やっぱり)?、?[^、。]{0,20}?([{HAN}]{2}|[{KATAKANA}]{2,})[はを]?
  (?:しないで(?:ください|下さい)?|しなくて(?:いい|よい|大丈夫)|しません|したくない|いりません|いらない|不要)(?:です)?\W*\Z/
condition: でも, けど, ただ, しかし, 待って, なら, やっぱり, 先に, 前に
objection: 違, ちが, 変更, 変え, いいえ, 別の
inquiry: どこ, いくら, どんな, どうやって, 何時, 何番, 何で, 何が, 教えて, 知りたい
answer_and_more: /\W*+(?:{yes}|{no})(?P<joint>、(?!{also}))/
joint: /(?P<joint>(?:(?<=[。！？])|\n|、(?={also}))\s*(?:{also}、?)?)/
conjunction: と, や, および
also: あと, それと, それから, また, ついでに, それに
self_correction: いや, じゃなく, ではなく, やっぱり, やはり, 間違え
both: 両方, どちらも, どっちも, 全部
instead: 代わりに, かわりに, やっぱり

# Finished tasks
correction: やっぱり, やはり, に変更, に変え, にして
amending: 変更, 変え, ずらし
undoing: キャンセル, 取り消, 取消
repetition: もう一, もう1, もう１, 別の, 他の, また
one_more: もう一, もう1, もう１, もお願い, もください

# Lists and orders
list_gap: /[\s、,]*{conjunction}?[\s、]*/
line_break: /[と、。]/
count_after: /\s*[をは]?\s*/
addition: /追加|{one_more}|{also}/
replacement: やっぱり, やはり, に変更, に変え, だけ, のみ
swap: /を$/
removal_after: /[はを](?:外し|はずし|抜い|消し|取り消|キャンセル)/

# Words that give a message no subject
light_words: 願, 変更, 変, 様, 希望, 大丈夫
particle: /[{HIRAGANA}]+/
