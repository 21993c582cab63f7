-- The mover's time is counted from here: their turn's start, or when time was last given back.
ALTER TABLE games ADD COLUMN clock_from BIGINT NOT NULL DEFAULT 0;
