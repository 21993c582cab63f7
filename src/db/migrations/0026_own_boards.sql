-- The board that each seat has to itself, if any.
ALTER TABLE games ADD COLUMN south_board TEXT;
ALTER TABLE games ADD COLUMN north_board TEXT;
