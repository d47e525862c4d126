category: ask_price
examples:
  - いくらくらいですか
  - 料金を教えてください
  - 値段は？
  - 高いですか
  - 宿泊費はどのくらい？
  - いくら？
  - 一泊いくらですか
need: [inn]
template: "{{ inn.name }}のお値段は{{ inn.price }}です。"
