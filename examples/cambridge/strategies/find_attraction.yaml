name: find_attraction
need:
  - attraction.type or attraction.area or attraction.name
cases:
  - when: "'attraction.name' in turn.mentioned"
    database:
      query: SELECT * FROM attraction WHERE name = :attraction_name
      remember: sight
      found: &found >-
        {{ sight.name | title }} ({{ sight.type }}) is in the {{ sight.area }}.
  - database:
      query: >
        SELECT * FROM attraction WHERE 1 = 1
        [[AND type = :attraction_type]] [[AND area = :attraction_area]]
      remember: sight
      found: *found
      empty: I know no such attraction. Would another type or area do?
