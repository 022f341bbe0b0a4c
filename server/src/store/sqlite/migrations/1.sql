-- A room's entries are a list, linked from the newest back. An index on (room, seq) would make
-- each move of a group commit dirty a page of its own; this way they all share the last page.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    previous INTEGER,
    body TEXT NOT NULL
) STRICT;

CREATE TABLE rooms (
    id BLOB NOT NULL UNIQUE,
    seq INTEGER NOT NULL,
    newest INTEGER NOT NULL,
    due_at INTEGER,
    waiting INTEGER NOT NULL,
    touched_at INTEGER NOT NULL
) STRICT;

CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE meta (
    play_time INTEGER NOT NULL,
    -- Written to find out whether a full disk has room again.
    ballast BLOB
) STRICT;

INSERT INTO meta (play_time) VALUES (0);
