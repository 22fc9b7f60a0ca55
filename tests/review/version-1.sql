-- A progress file of format version 1. Every later version must open it whole.
CREATE TABLE bookmarks (lesson TEXT PRIMARY KEY, page INTEGER NOT NULL, heading TEXT NOT NULL,
                        is_finished INTEGER NOT NULL, time INTEGER NOT NULL);
CREATE TABLE reviews (question TEXT NOT NULL, time INTEGER NOT NULL, grade INTEGER NOT NULL,
                      seed INTEGER NOT NULL, answer TEXT NOT NULL, PRIMARY KEY (question, time));
CREATE TABLE cards (question TEXT PRIMARY KEY, reviews INTEGER NOT NULL, stability REAL NOT NULL,
                    difficulty REAL NOT NULL, stage INTEGER NOT NULL, last INTEGER NOT NULL,
                    due INTEGER NOT NULL);
CREATE TABLE exam (position INTEGER PRIMARY KEY, question TEXT NOT NULL, seed INTEGER NOT NULL,
                   answer TEXT NOT NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value INTEGER NOT NULL);

INSERT INTO bookmarks VALUES ('own', 1, 'Second', 1, 1798905600000000);
INSERT INTO reviews VALUES ('sum', 1798900000000000, 3, 7, '5'), ('sum', 1798900600000000, 3, 8, '9'),
                           ('old-name', 1798900000000000, 1, 1, ''),
                           ('removed', 1798900000000000, 3, 1, 'B');
INSERT INTO cards VALUES ('sum', 2, 2.3065, 2.1112, 3, 1798900600000000, 1799073400000000),
                         ('old-name', 1, 0.212, 6.4133, 0, 1798900000000000, 1798900060000000),
                         ('removed', 1, 2.3065, 2.1181, 1, 1798900000000000, 1798900600000000);
INSERT INTO exam VALUES (0, 'sum', 4, '12'), (1, 'removed', 5, ''), (2, 'old-name', 6, '');
INSERT INTO settings VALUES ('exam date', 1814400000000000), ('exam time left', 90000000);
PRAGMA user_version = 1;
