-- Since when the posted board has been out of date, and when to try redrawing it.
ALTER TABLE games ADD COLUMN owed_since BIGINT;
ALTER TABLE games ADD COLUMN redraw_at BIGINT;
-- 1 while the mover's clock waits for their turn to be shown.
ALTER TABLE games ADD COLUMN unshown BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_by_debt ON games (owed_since) WHERE owed_since IS NOT NULL;

-- Every other message that the bot owes. A row goes when it has arrived, or cannot.
CREATE TABLE debts (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    -- The game or challenge that it concerns.
    game BIGINT NOT NULL,
    -- What to show and where, as JSON.
    errand TEXT NOT NULL,
    owed_since BIGINT NOT NULL,
    retry_at BIGINT NOT NULL,
    -- When a try began that may have posted it.
    doubtful_since BIGINT
);
