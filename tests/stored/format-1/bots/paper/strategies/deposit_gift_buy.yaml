# Written by `dialog-runtime train` (08f6c4ff). Once you edit this file, training leaves it alone.
# yaml-language-server: $schema=../.schemas/strategy.json
#
# Share of turns: 38.9%
# Keywords: deposit, gift, buy, ride, voucher, where, sell, vouchers, card, refund
#
# Typical turns:
#   so can I buy a gift voucher?
#   well, can I buy a gift voucher?
#   can I buy a gift voucher?
#   well, is there a gift card?
#
# Best logged replies:
#   Who is the voucher for?
#   Is the voucher a present?
#   How are you today?
#   How far would you like to ride?
#
# Needs data: no. Most logged replies were questions or good manners, which the bot may repeat.
#
# What the bot says for now:
#   Who is the voucher for?
#   Is the voucher a present?
#   How are you today?
#   How far would you like to ride?

category: deposit_gift_buy
retrieval:  # or template, decoder, database or hook
