-- The play time of the last change, from which a lifetime counts.
ALTER TABLE rooms ADD idle_since bigint NOT NULL DEFAULT 0;

-- Only an invite expires unused: a tournament may be made long before anyone joins it.
UPDATE rooms SET idle_since = (SELECT play_time FROM meta), waiting = waiting AND kind = 0;

-- A report is now open until the host handles it, which its expiry says by being a century away.
UPDATE shelves SET expires_at = expires_at + 3153600000000 WHERE shelf = 'report';

-- The planner's samples would keep copies of text that has been erased.
ALTER TABLE entries ALTER body SET STATISTICS 0;
ALTER TABLE outbox ALTER body SET STATISTICS 0;
ALTER TABLE shelves ALTER value SET STATISTICS 0;

-- Who is there is JSON, whose shape each kind of journalled thing chooses.
DELETE FROM presence;
ALTER TABLE presence DROP hosts, DROP guests, DROP watchers, DROP hosts_looking, DROP guests_looking, ADD body text NOT NULL;

-- Each token's place in a room or tournament, written in that thing's own commit. A `holder` is half
-- of a token's hash. `changed_at` stays once there is a result.
CREATE TABLE places (
    id uuid NOT NULL,
    holder uuid NOT NULL,
    kind bigint NOT NULL,
    is_open bigint NOT NULL,
    changed_at bigint NOT NULL,
    rival uuid,
    result text,
    PRIMARY KEY (id, holder)
);

-- `is_open` is 2 for a match that the holder uploaded. It is in no list, and is indexed only for erasing.
CREATE INDEX places_held ON places (holder, is_open, changed_at);

-- A player is named by the hash of their first key. A device with no player was removed.
CREATE TABLE devices (
    id uuid PRIMARY KEY,
    player text,
    label text,
    seen_at bigint NOT NULL,
    subscriber text
);

CREATE INDEX devices_of ON devices (player);

-- The tokens that a player holds: their own, those of players merged with them, and adopted ones.
CREATE TABLE holdings (
    player text NOT NULL,
    holder uuid NOT NULL,
    is_own bigint NOT NULL,
    since bigint NOT NULL,
    -- Set once a device is removed, since a subscription that is stored in a room may be that device's.
    stops_seat_pushes bigint NOT NULL DEFAULT 0,
    PRIMARY KEY (player, holder)
);

CREATE INDEX holdings_of ON holdings (holder);

-- Add-device links, recovery cards and class cards. A card with no player was replaced or stopped.
-- `made_by` is a device, or for a class card its group.
CREATE TABLE passes (
    id uuid PRIMARY KEY,
    player text,
    kind text NOT NULL,
    made_at bigint NOT NULL,
    made_by uuid NOT NULL,
    used_by uuid
);

CREATE INDEX passes_of ON passes (player);

-- `owner` is one of a player's own holders. `place` is all zeros for notes that are about none.
CREATE TABLE notes (
    place uuid NOT NULL,
    id uuid NOT NULL,
    owner uuid NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (place, id)
);

CREATE INDEX notes_of ON notes (owner, place);

ALTER TABLE notes ALTER body SET STATISTICS 0;
ALTER TABLE devices ALTER label SET STATISTICS 0, ALTER subscriber SET STATISTICS 0;

-- A group's results, written in its journal's own commits. `host` and `guest` are members' numbers.
CREATE TABLE results (
    journal uuid NOT NULL,
    number bigint NOT NULL,
    source uuid NOT NULL,
    host bigint NOT NULL,
    guest bigint NOT NULL,
    counts bigint NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (journal, number)
);

-- `source` comes first, so that no plan takes this index for one of the journal alone.
CREATE INDEX results_source ON results (source, journal);
CREATE INDEX results_host ON results (journal, host, counts, number, guest);
CREATE INDEX results_guest ON results (journal, guest, counts, number, host);
