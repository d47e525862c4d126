# Added for en-US. These holidays fall on other days elsewhere.
holiday:
  1 mon 3: martin luther king day, martin luther king jr day, martin luther king jr. day, mlk day
  2 mon 3: president's day, presidents' day
  4 fri -1: arbor day
  5 sun 2: mother's day
  5 mon -1: memorial day
  6 14: flag day
  6 19: juneteenth
  7 4: independence day
  9 mon 1: labor day, labour day
  10 mon 2: columbus day, indigenous peoples' day
  11 11: veterans' day, veteran's day
  11 thu 4: thanksgiving, thanksgiving day
