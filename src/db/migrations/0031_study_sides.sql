-- The seat that its owner played, how many moves came before the one that lost the game, and the
-- players' names as a record gives them, as JSON.
ALTER TABLE studies ADD COLUMN side TEXT;
ALTER TABLE studies ADD COLUMN lost_at BIGINT;
ALTER TABLE studies ADD COLUMN names TEXT;
