-- Tables and columns take the names that the code has for them.
ALTER TABLE debts RENAME TO outbox;
ALTER TABLE outbox RENAME COLUMN game TO topic;
ALTER TABLE outbox RENAME COLUMN errand TO message;
ALTER TABLE chores RENAME TO jobs;
ALTER TABLE jobs RENAME COLUMN chore TO job;
ALTER TABLE games RENAME COLUMN billing TO tournament_game;
DROP INDEX games_by_debt;
CREATE INDEX games_to_show ON games (owed_since) WHERE owed_since IS NOT NULL;

ALTER TABLE games ADD COLUMN home BIGINT;
ALTER TABLE games ADD COLUMN is_quick BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN awaits_computer BIGINT NOT NULL DEFAULT 0;
-- 1 from when a tournament's game ends, or what it counts for changes, until that has been scored.
ALTER TABLE games ADD COLUMN to_score BIGINT NOT NULL DEFAULT 0;
UPDATE games SET home = NULLIF(channel, 0),
    is_quick = CASE WHEN pace IN ('blitz', 'live') OR pace LIKE '%+%' THEN 1 ELSE 0 END,
    awaits_computer = CASE WHEN due_at = 0 THEN 1 ELSE 0 END,
    due_at = NULLIF(due_at, 0),
    to_score = CASE WHEN ended_at IS NOT NULL AND id IN (SELECT game FROM fixtures WHERE to_score = 1) THEN 1 ELSE 0 END;
CREATE INDEX games_awaiting_computer ON games (server) WHERE awaits_computer = 1;
CREATE INDEX games_to_score ON games (server) WHERE to_score = 1;
DROP INDEX fixtures_to_score;
ALTER TABLE fixtures DROP COLUMN to_score;

-- The column was NOT NULL, which SQLite cannot take back.
ALTER TABLE games DROP COLUMN channel;
ALTER TABLE games RENAME COLUMN home TO channel;
