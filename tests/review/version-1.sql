-- A progress file of format version 1. Every later version must open it whole.
CREATE TABLE bookmarks (lesson TEXT PRIMARY KEY, page INTEGER NOT NULL, heading TEXT NOT NULL,
                        is_finished INTEGER NOT NULL, time INTEGER NOT NULL);
INSERT INTO bookmarks VALUES ('count-min', 3, 'Ask several rows', 0, 1798905600000000);
INSERT INTO bookmarks VALUES ('perceptron', 9, 'Recap', 1, 1798902000000000);
PRAGMA user_version = 1;
