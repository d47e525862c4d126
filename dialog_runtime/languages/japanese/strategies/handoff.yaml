category: handoff
examples:
  - 担当者と話したい
  - オペレーターにつないでください
  - 人と話したいです
  - スタッフに代わってください
  - 有人対応をお願いします
  - 係の人をお願いします
control: handoff
template: 担当者におつなぎします。このままお待ちください。
