category: repeat
examples:
  - もう一度言ってください
  - もう一回お願いします
  - 今なんて言いましたか
  - 繰り返してください
  - 聞き逃しました
  - もう一度お願いします
control: repeat
