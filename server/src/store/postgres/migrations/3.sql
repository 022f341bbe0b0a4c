-- The play time of the last change, from which a lifetime counts.
ALTER TABLE rooms ADD idle_since bigint NOT NULL DEFAULT 0;

-- Only an invite expires unused: a tournament may be made long before anyone joins it.
UPDATE rooms SET idle_since = (SELECT play_time FROM meta), waiting = waiting AND kind = 0;

-- The planner's samples would keep copies of text that has been erased.
ALTER TABLE entries ALTER body SET STATISTICS 0;
ALTER TABLE outbox ALTER body SET STATISTICS 0;
ALTER TABLE shelves ALTER value SET STATISTICS 0;

-- Who is there is JSON, whose shape each kind of journalled thing chooses.
DELETE FROM presence;
ALTER TABLE presence DROP hosts, DROP guests, DROP watchers, DROP hosts_looking, DROP guests_looking, ADD body text NOT NULL;
