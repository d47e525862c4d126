category: ask_access
examples:
  - 行き方を教えてください
  - 駅から近いですか
  - アクセスは？
  - どうやって行けばいいですか
  - 最寄り駅はどこですか
  - 場所はどこですか
  - 駅からどのくらい？
  - 行き方は？
need: [inn]
template: "{{ inn.name }}は{{ inn.access }}です。"
