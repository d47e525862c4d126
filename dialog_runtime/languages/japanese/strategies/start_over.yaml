category: start_over
examples:
  - 最初から
  - 最初からやり直したい
  - やり直し
  - はじめからお願いします
  - リセットして
  - 一からやり直してください
control: start_over
