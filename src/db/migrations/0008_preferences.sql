-- A person's preferences as JSON, apart from the two that have columns of their own.
ALTER TABLE players ADD COLUMN preferences TEXT NOT NULL DEFAULT '{}';
