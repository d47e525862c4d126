category: find_inn
examples:
  - 宿を探しています
  - 温泉旅館に泊まりたい
  - 箱根で露天風呂のある宿はありますか
  - 京都の安い旅館を教えて
  - おすすめの宿は？
  - 別府で泊まれるところを探して
  - 貸切風呂の宿がいいです
  - 草津で安い宿ない？
  - 金沢の高級な旅館に泊まりたいです
  - 大浴場のある宿をお願いします
  - 箱根に行きたいのですが
  - いい旅館を紹介してください
  - 泊まるところを探してる
need: [area]
database:
  query: SELECT * FROM inns WHERE area = :area [[AND bath = :bath]] [[AND price = :price]] ORDER BY phone
  remember: inn
  found: "{{ inn.area }}の{{ inn.name }}はいかがでしょうか。{{ inn.bath }}がございます。"
