CREATE TABLE bikes (name TEXT, kind TEXT, branch TEXT, price REAL, lock TEXT, free INTEGER);
CREATE TABLE bookings (id INTEGER PRIMARY KEY, bike TEXT, people INTEGER, day TEXT, time TEXT, customer TEXT, write_key TEXT);
INSERT INTO bikes VALUES
    ('Curlew', 'touring', 'harbour depot', 12.5, 'chain', 6),
    ('Dunlin', 'touring', 'station depot', 14, NULL, 6),
    ('Merlin', 'road', 'harbour depot', 20, 'cable', 1),
    ('Osprey', 'electric', 'station depot', 31, 'frame', 4),
    ('Wagtail', 'folding', 'station depot', 9, 'cable', 2);
