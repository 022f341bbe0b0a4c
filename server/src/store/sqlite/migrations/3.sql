-- The play time of the last change, from which a lifetime counts.
ALTER TABLE rooms ADD idle_since INTEGER NOT NULL DEFAULT 0;

-- Only an invite expires unused: a tournament may be made long before anyone joins it.
UPDATE rooms SET idle_since = (SELECT play_time FROM meta), waiting = waiting AND kind = 0;

-- A report is now open until the host handles it, which its expiry says by being a century away.
UPDATE shelves SET expires_at = expires_at + 3153600000000 WHERE shelf = 'report';

-- Each token's place in a room or tournament, written in that thing's own commit. A `holder` is half
-- of a token's hash. `changed_at` stays once there is a result.
CREATE TABLE places (
    id BLOB NOT NULL,
    holder BLOB NOT NULL,
    kind INTEGER NOT NULL,
    is_open INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    rival BLOB,
    result TEXT,
    PRIMARY KEY (id, holder)
) STRICT, WITHOUT ROWID;

-- `is_open` is 2 for a match that the holder uploaded. It is in no list, and is indexed only for erasing.
CREATE INDEX places_held ON places (holder, is_open, changed_at);

-- A player is named by the hash of their first key. A device with no player was removed.
CREATE TABLE devices (
    id BLOB PRIMARY KEY,
    player TEXT,
    label TEXT,
    seen_at INTEGER NOT NULL,
    subscriber TEXT
) STRICT;

CREATE INDEX devices_of ON devices (player);

-- The tokens that a player holds: their own, those of players merged with them, and adopted ones.
CREATE TABLE holdings (
    player TEXT NOT NULL,
    holder BLOB NOT NULL,
    is_own INTEGER NOT NULL,
    since INTEGER NOT NULL,
    -- Set once a device is removed, since a subscription that is stored in a room may be that device's.
    stops_seat_pushes INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, holder)
) STRICT, WITHOUT ROWID;

CREATE INDEX holdings_of ON holdings (holder);

-- Add-device links, recovery cards and class cards. A card with no player was replaced or stopped.
-- `made_by` is a device, or for a class card its group.
CREATE TABLE passes (
    id BLOB PRIMARY KEY,
    player TEXT,
    kind TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    made_by BLOB NOT NULL,
    used_by BLOB
) STRICT;

CREATE INDEX passes_of ON passes (player);

-- `owner` is one of a player's own holders. `place` is all zeros for notes that are about none.
CREATE TABLE notes (
    place BLOB NOT NULL,
    id BLOB NOT NULL,
    owner BLOB NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (place, id)
) STRICT;

CREATE INDEX notes_of ON notes (owner, place);

-- A group's results, written in its journal's own commits. `host` and `guest` are members' numbers.
CREATE TABLE results (
    journal BLOB NOT NULL,
    number INTEGER NOT NULL,
    source BLOB NOT NULL,
    host INTEGER NOT NULL,
    guest INTEGER NOT NULL,
    counts INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (journal, number)
) STRICT;

CREATE INDEX results_source ON results (journal, source);
CREATE INDEX results_host ON results (journal, host, counts, number, guest);
CREATE INDEX results_guest ON results (journal, guest, counts, number, host);
