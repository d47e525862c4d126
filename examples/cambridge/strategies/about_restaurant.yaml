name: about_restaurant
need: [eatery]
template: >-
  {{ eatery.name | title }}: {{ eatery.food }}, {{ eatery.pricerange }}, {{ eatery.area }}.
  The address is {{ eatery.address or 'not known' }}, the postcode {{ eatery.postcode or 'not known' }}
  and the phone number {{ eatery.phone or 'not known' }}.
