category: abroad
examples:
  - can I use my card abroad
  - I am going on holiday, will my card work
  - what do you charge for foreign payments
  - do I need to tell you that I am travelling
  - using my card overseas
  - foreign exchange fee
template: Your card works abroad, for a fee of 2% on each payment.
