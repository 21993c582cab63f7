-- 1 from when a moderator takes a player off the leaderboard, until their next rated result.
ALTER TABLE players ADD COLUMN is_unranked BIGINT NOT NULL DEFAULT 0;
