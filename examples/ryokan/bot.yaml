language: ja
timezone: Asia/Tokyo
database: inns.sql
include: [greet, thanks, goodbye, repeat, cancel, start_over, handoff]
slots:
  area: {query: SELECT DISTINCT area FROM inns, called: [エリア, 場所], ask: ご希望のエリアはどちらですか？}
  bath:
    values: {露天風呂: [露天], 貸切風呂: [貸切, 貸し切り, 家族風呂], 大浴場: []}
    called: [お風呂]
  price:
    values: {安め: [安い, 安く, 格安, 手頃], 普通: [], 高め: [高級, 贅沢]}
  people: {type: number, min: 1, max: 8, called: [人数], ask: 何名様でしょうか？}
  day: {type: date, min: 0, called: [日付, 日にち], ask: ご宿泊はいつからですか？}
  nights: {type: number, min: 1, max: 7, called: [泊数], ask: 何泊のご予定ですか？}
fallback:
  template: すみません、よく分かりませんでした。お宿のご案内とご予約を承ります。
