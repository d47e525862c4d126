category: find_inn
examples:
  - 宿を探しています
  - 温泉旅館に泊まりたい
  - 箱根で露天風呂のある宿はありますか
  - 京都の安い旅館を教えて
  - おすすめの宿は？
  - 別府で泊まれるところを探して
  - 貸切風呂の宿がいいです
need: [area]
database:
  query: SELECT * FROM inns WHERE area = :area [[AND bath = :bath]] [[AND price = :price]] ORDER BY phone
  remember: inn
  found: "{{ inn.area }}の{{ inn.name }}はいかがでしょうか。{{ inn.bath }}がございます。"
