category: goodbye
examples:
  - さようなら
  - さよなら
  - 失礼します
  - またね
  - ではまた
  - バイバイ
  - おやすみなさい
  - それでは失礼します
control: cancel
template: ご利用ありがとうございました。
