-- The name under which the rules were saved in the server, when the challenge or game was made.
ALTER TABLE challenges ADD COLUMN title TEXT;
ALTER TABLE games ADD COLUMN title TEXT;
