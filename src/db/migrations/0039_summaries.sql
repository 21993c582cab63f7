-- What lists show of a game. One that was last played before this has none, and is replayed.
ALTER TABLE games ADD COLUMN summary TEXT;
