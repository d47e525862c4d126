category: post_voucher
examples: [post a voucher to a friend, send a voucher by post, can you mail a voucher]
afresh: true
definite: true
need: [who, street, phone]
template: "To {{ who }}, {{ street }}, {{ phone }}."
