category: cancel
examples:
  - キャンセル
  - やめます
  - やっぱりやめます
  - 中止してください
  - やめておきます
  - もういいです
  - 取り消して
control: cancel
