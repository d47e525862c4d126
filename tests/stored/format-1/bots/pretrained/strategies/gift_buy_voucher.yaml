# Written by `dialog-runtime train` (c2e59037). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 11.7%
# Keywords: gift, buy, voucher, sell, vouchers, card, well
#
# Typical turns:
#   well, can I buy a gift voucher?
#   can I buy a gift voucher?
#   so can I buy a gift voucher?
#   well, is there a gift card?
#
# Best logged replies:
#   Who is the voucher for?
#   Is the voucher a present?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Who is the voucher for?
#   Is the voucher a present?

category: gift_buy_voucher
retrieval:  # or template, decoder, database or hook
