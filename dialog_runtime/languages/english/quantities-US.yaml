# Added for en-US. These holidays fall on other days elsewhere.
holiday:
  1 mon 3: martin luther king day, mlk day
  2 mon 3: presidents day, president's day, presidents' day
  5 sun 2: mother's day, mothers day
  5 mon -1: memorial day
  6 19: juneteenth
  7 4: independence day
  9 mon 1: labor day
  10 mon 2: columbus day
  11 11: veterans day
  11 thu 4: thanksgiving, thanksgiving day
