# What masking knows of Japanese logs. docs/languages.md explains the keys.

analyser: mecab
everyday_words: japanese.txt

# Japanese turns up in logs of any language, so the signs below apply to all.
everywhere: true
name: |
  /(?:担当の|名前は)(?P<introduced>[{HAN}{KATAKANA}]+|[{HIRAGANA}]{2,4}(?=です|と))
  |(?<![おご{HAN}])(?P<addressed>[{HAN}{KATAKANA}]++)(?<![名皆客奥])(?=様|さん|さま|と申します)/
requests: /か。?$|くだ|下さ|願い|どうぞ|伺/
question_ending: か。
statement_links: /は、?|：/
no_statement_ending: か, ください

# Kana with no gaps must make four digits, since three may be ordinary words, as in 田中さんにご連絡.
digit_run: /{digit}(?:(?:{gap}?{digit}){3,}+|(?:{gap}{digit}){2})|{kanji_digit}{3}/
digit: |
  /{kanji_digit}|ぜろ|れい|まる|いち|にい?|さん|よん|ごう?|ろく|なな|しち|はち|きゅう
  |ゼロ|レイ|マル|イチ|ニー?|サン|ヨン|ゴー?|ロク|ナナ|シチ|ハチ|キュウ|キュー/
kanji_digit: /[〇零一二三四五六七八九]/
gap: /[\s・、,の－ー-]/
framing: 予定, 計画, 当日, お願い, 願う, 教える, 考える, 行く, 知る, 情報
