-- `rooms` and `entries` now hold journalled things of any kind.
ALTER TABLE rooms ADD kind INTEGER NOT NULL DEFAULT 0;

-- The play time since which each seat has had no socket. A seat with no row has never had one.
CREATE TABLE departures (
    room BLOB PRIMARY KEY,
    host INTEGER,
    guest INTEGER
) STRICT, WITHOUT ROWID;

INSERT INTO departures SELECT id, play_time, play_time FROM rooms, meta ORDER BY id;

CREATE TABLE outbox (
    topic TEXT NOT NULL,
    key TEXT NOT NULL,
    body TEXT NOT NULL,
    due_at INTEGER NOT NULL DEFAULT 0,
    attempts INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (topic, key)
) STRICT;

CREATE TABLE shelves (
    shelf TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (shelf, key)
) STRICT;
