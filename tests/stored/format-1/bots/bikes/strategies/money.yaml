category: [deposit_refund_return, gift_buy_voucher]
template: "The till deals with that ({{ turn.category }})."
