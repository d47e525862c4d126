BEGIN TRANSACTION;
CREATE TABLE bikes (name TEXT, kind TEXT, branch TEXT, price REAL, lock TEXT, free INTEGER);
INSERT INTO "bikes" VALUES('Curlew','touring','harbour depot',12.5,'chain',6);
INSERT INTO "bikes" VALUES('Dunlin','touring','station depot',14.0,NULL,4);
INSERT INTO "bikes" VALUES('Merlin','road','harbour depot',20.0,'cable',1);
INSERT INTO "bikes" VALUES('Osprey','electric','station depot',31.0,'frame',4);
INSERT INTO "bikes" VALUES('Wagtail','folding','station depot',9.0,'cable',2);
CREATE TABLE bookings (id INTEGER PRIMARY KEY, bike TEXT, people INTEGER, day TEXT, time TEXT, customer TEXT, write_key TEXT);
INSERT INTO "bookings" VALUES(1,'Dunlin',2,'2026-03-03','10:30','robin','bcce3b023b4abaefa939148e95770655');
CREATE TABLE dialog_runtime_writes (
	write_key VARCHAR(64) NOT NULL, 
	outcome TEXT, 
	written_at DATETIME DEFAULT CURRENT_TIMESTAMP, 
	PRIMARY KEY (write_key)
);
INSERT INTO "dialog_runtime_writes" VALUES('bcce3b023b4abaefa939148e95770655','[[{"id": 1, "bike": "Dunlin", "people": 2, "day": "2026-03-03", "time": "10:30", "customer": "robin", "write_key": "bcce3b023b4abaefa939148e95770655"}], false]','2027-01-02 08:46:49');
COMMIT;
