-- How many games its match has.
ALTER TABLE challenges ADD COLUMN games BIGINT NOT NULL DEFAULT 1;
ALTER TABLE games ADD COLUMN games BIGINT NOT NULL DEFAULT 1;
-- The game whose rematch it is.
ALTER TABLE challenges ADD COLUMN follows BIGINT;
