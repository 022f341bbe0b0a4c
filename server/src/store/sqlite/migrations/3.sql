-- The play time of the last change, from which a lifetime counts.
ALTER TABLE rooms ADD idle_since INTEGER NOT NULL DEFAULT 0;

-- Only an invite expires unused: a tournament may be made long before anyone joins it.
UPDATE rooms SET idle_since = (SELECT play_time FROM meta), waiting = waiting AND kind = 0;
