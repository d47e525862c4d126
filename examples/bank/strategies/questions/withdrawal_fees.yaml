category: withdrawal_fees
examples:
  - is there a fee to withdraw cash
  - do you charge for withdrawals
  - does it cost anything to take money out
  - what is the ATM fee
  - are cash withdrawals free
  - withdrawal charges
template: Withdrawing cash is free in the UK.
