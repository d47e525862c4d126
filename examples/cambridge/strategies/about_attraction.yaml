name: about_attraction
need: [sight]
template: >-
  {{ sight.name | title }}: {{ sight.type }}, {{ sight.area }}. Entrance: {{ sight.entrance_fee or 'not known' }}.
  The address is {{ sight.address or 'not known' }}, the postcode {{ sight.postcode or 'not known' }}
  and the phone number {{ sight.phone or 'not known' }}.
