CREATE TABLE rooms (
    id uuid PRIMARY KEY,
    seq bigint NOT NULL,
    due_at bigint,
    waiting boolean NOT NULL,
    touched_at bigint NOT NULL
) WITH (fillfactor = 70);

CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entries (
    room uuid NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seq bigint NOT NULL,
    body text NOT NULL,
    PRIMARY KEY (room, seq)
);

CREATE TABLE meta (
    format integer NOT NULL,
    play_time bigint NOT NULL DEFAULT 0,
    pulsed_at timestamptz NOT NULL DEFAULT now()
);

INSERT INTO meta (format) VALUES (1);

-- Nodes say again who is online whenever they connect, so a crash may empty these two.
CREATE UNLOGGED TABLE nodes (
    id uuid PRIMARY KEY,
    seen_at timestamptz NOT NULL DEFAULT now()
);

CREATE UNLOGGED TABLE presence (
    room uuid NOT NULL,
    node uuid NOT NULL REFERENCES nodes ON DELETE CASCADE,
    hosts bigint NOT NULL,
    guests bigint NOT NULL,
    watchers bigint NOT NULL,
    PRIMARY KEY (room, node)
);
