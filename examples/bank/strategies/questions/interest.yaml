category: interest
examples:
  - what is the interest rate
  - how much interest do I earn
  - when is interest paid
  - what rate do you pay on savings
  - do I get any interest
  - interest rates
template: Savings earn 3% a year, paid monthly.
