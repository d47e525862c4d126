name: find_train
need: [train.departure, train.destination, train.day, train.leaveat or train.arriveby]
database:
  query: >
    SELECT * FROM train
    WHERE departure = :train_departure AND destination = :train_destination AND day = :train_day
    [[AND leaveat >= :train_leaveat]] [[AND arriveby BETWEEN leaveat AND :train_arriveby]]
    ORDER BY CASE WHEN :train_arriveby IS NULL THEN leaveat END, leaveat DESC
  remember: journey
  found: >-
    {{ journey.trainid }} leaves {{ journey.departure | title }} at {{ journey.leaveat }}
    and reaches {{ journey.destination | title }} at {{ journey.arriveby }}.
  empty: I know no such train. Would another time or day do?
