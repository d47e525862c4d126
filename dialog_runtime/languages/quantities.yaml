# Marks and signs that mean the same in every language. docs/quantities.md explains the format.
comma: ",, 、"
dash: "-, ~, 〜"
slash: /
colon: ":"
dot: .
apostrophe: "', \""
stop: "?, !"
open: (
close: )
at: "@"
and: "&"
plus_sign: +
operator: "*, ×, ÷"
doubt: "%, ‰"
idiom: 24/7
half: {1/2: ½}
fraction: &fractions {1/2: ½, 1/3: ⅓, 2/3: ⅔, 1/4: ¼, 3/4: ¾}
written_fraction: *fractions
multiple: {1000: k}
money_multiple: {1000000: "m, mm, mn", 1000000000: "b, bn"}

# A sign that several currencies share has all of their codes.
currency:
  USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP: $
  JPY CNY: ¥
  SEK NOK DKK ISK: kr
  AED: aed
  ARS: ars
  AUD: aud, a$, au$
  BRL: brl, r$
  BTC: btc, ₿, bitcoin, bitcoins
  CAD: cad, c$, ca$
  CHF: chf
  CLP: clp
  CNY: cny, rmb
  CZK: czk, kč
  DKK: dkk
  EUR: eur, €, euro, euros
  GBP: gbp, £
  GEL: ₾
  HKD: hkd, hk$
  HUF: huf
  IDR: idr
  ILS: ils, ₪
  INR: inr, ₹, rs
  JPY: jpy
  KRW: krw, ₩
  KZT: kzt, ₸
  MXN: mxn, mx$
  NGN: ngn, ₦
  NOK: nok
  NZD: nzd, nz$
  PHP: ₱
  PLN: pln, zł
  RUB: ₽
  SEK: sek
  SGD: sgd
  THB: thb, ฿
  TRY: ₺
  TWD: twd, nt$
  UAH: uah, ₴
  USD: usd, us$
  VND: vnd, ₫
  ZAR: zar
scaled_currency:
  1000 EUR: keur, teur
  1000 USD: kusd
  1000 GBP: kgbp
  1000 SEK: ksek, tsek
  1000000 EUR: meur
  1000000 USD: musd
  1000000 GBP: mgbp
  1000000 SEK: msek
  1000000 NOK: mnok
  1000000 CHF: mchf
cent: ¢
