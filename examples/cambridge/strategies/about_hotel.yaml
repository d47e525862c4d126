name: about_hotel
need: [lodging]
template: >-
  {{ lodging.name | title }}: {{ lodging.stars }}-star {{ lodging.type }}, {{ lodging.pricerange }}, {{ lodging.area }}.
  Parking: {{ lodging.parking }}. Wifi: {{ lodging.internet }}.
  The address is {{ lodging.address or 'not known' }}, the postcode {{ lodging.postcode or 'not known' }}
  and the phone number {{ lodging.phone or 'not known' }}.
