category: ask_phone
examples:
  - 電話番号を教えてください
  - 電話番号は？
  - 連絡先を知りたい
  - 宿に電話したい
  - 番号は何番ですか
  - そこの電話は？
  - 電話で問い合わせたいです
  - 連絡先は？
  - 電話番号わかりますか
need: [inn]
template: "{{ inn.name }}の電話番号は{{ inn.phone }}です。"
