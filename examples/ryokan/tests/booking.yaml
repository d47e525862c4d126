- name: 探して、尋ねて、予約する
  now: 2026-03-02 12:00
  turns:
    - {user: こんにちは, category: greet}
    - {user: 宿を探しています, asked: area}
    - {user: 箱根で, contains: 山雀荘}
    - {user: 露天風呂がいいです, contains: 霧笛の宿}
    - {user: ほかの宿も見たい, contains: 月待楼}
    - {user: 予約をお願いします, asked: day}
    - {user: 電話番号を教えてください, contains: 0000-00-0103, asked: day}
    - {user: 明後日から二泊, slots: {day: 2026-03-04, nights: 2}}
    - {user: ２人です, bot: 月待楼を3月4日（水）から2泊、2名様で予約してよろしいですか？}
    - {user: はい、でも3名にしてください, strategy: confirm, slots: {people: 3}}
    - {user: うーん, lacks: 予約番号, buttons: [はい, いいえ]}
    - {user: はい、お願いします, contains: 予約番号, slots: {people: none}}

- name: 言い直しと取りやめ
  now: 2026-03-02 12:00
  turns:
    - {user: 京都の安い旅館を教えて, contains: 小鈴屋}
    - {user: やっぱり別府で, contains: 湯けむり小町}
    - {user: 2番目, contains: かもめ湯荘}
    - {user: 明日から2名で1泊予約したい, contains: かもめ湯荘を3月3日}
    - {user: 10名に変更, strategy: refusal, slots: {people: 2}}
    - {user: いいえ, strategy: cancel}
