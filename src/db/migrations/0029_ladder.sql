-- 1 while a game is known to have had no hint and no take-back. Earlier games did not record hints.
ALTER TABLE games ADD COLUMN is_unaided BIGINT NOT NULL DEFAULT 0;
