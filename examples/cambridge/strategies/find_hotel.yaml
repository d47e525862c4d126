name: find_hotel
need:
  - hotel.area or hotel.pricerange or hotel.stars or hotel.type or hotel.parking or hotel.internet or hotel.name
cases:
  - when: "'hotel.name' in turn.mentioned"
    database:
      query: SELECT * FROM hotel WHERE name = :hotel_name
      remember: lodging
      found: &found >-
        {{ lodging.name | title }} is a {{ lodging.stars }}-star {{ lodging.type }} in the {{ lodging.area }},
        at {{ lodging.pricerange }} prices.
  - database:
      query: >
        SELECT * FROM hotel WHERE 1 = 1
        [[AND area = :hotel_area]] [[AND pricerange = :hotel_pricerange]]
        [[AND type = :hotel_type]] [[AND stars = :hotel_stars]]
        [[AND parking IN ('yes', :hotel_parking)]] [[AND internet IN ('yes', :hotel_internet)]]
      remember: lodging
      found: *found
      empty: I know no such place to stay. Would another area, price or rating do?
