-- `rooms` and `entries` now hold journalled things of any kind.
ALTER TABLE rooms ADD kind bigint NOT NULL DEFAULT 0;

-- Checking it was a large part of a move's cost. Entries are deleted with their room by hand.
ALTER TABLE entries DROP CONSTRAINT entries_room_fkey;

ALTER TABLE presence ADD hosts_looking bigint NOT NULL DEFAULT 0, ADD guests_looking bigint NOT NULL DEFAULT 0;

-- The play time since which each seat has had no socket. A seat with no row has never had one.
CREATE TABLE departures (
    room uuid PRIMARY KEY,
    host bigint,
    guest bigint
);

INSERT INTO departures SELECT id, play_time, play_time FROM rooms, meta;

CREATE TABLE outbox (
    topic text NOT NULL,
    key text NOT NULL,
    body text NOT NULL,
    due_at bigint NOT NULL DEFAULT 0,
    attempts bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (topic, key)
);

CREATE TABLE shelves (
    shelf text NOT NULL,
    key text NOT NULL,
    value text NOT NULL,
    expires_at bigint NOT NULL,
    PRIMARY KEY (shelf, key)
);
