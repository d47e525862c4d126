language: ja
timezone: Asia/Tokyo
slots:
  kind: {values: {電動: [アシスト], 折りたたみ: []}, ask: どの自転車にしますか？}
  people: {type: number, max: 6, ask: 何名様ですか？}
  day: {type: date, ask: いつですか？}
