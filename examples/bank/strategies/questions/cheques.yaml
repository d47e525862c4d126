category: cheques
examples:
  - how do I pay in a cheque
  - can I deposit a cheque
  - how long does a cheque take to clear
  - I have a cheque to bank
  - do you accept cheques
  - cheque deposit
template: Photograph the cheque in the app, and it clears by the next working day.
