category: ask_price
examples:
  - how much does it cost?
  - is it expensive
  - what are the prices like
  - what price range is it?
  - is it pricey?
  - price?
  - is it dear
  - will it be cheap
need: [place]
template: "{{ place.name }} is in the {{ place.price }} range."
