-- 1 while someone else in the server has the same name.
ALTER TABLE players ADD COLUMN has_namesake BIGINT NOT NULL DEFAULT 0;
CREATE INDEX players_by_name ON players (server, LOWER(name));
UPDATE players SET has_namesake = 1 WHERE server <> 0 AND user_id IS NOT NULL AND (server, LOWER(name)) IN (
    SELECT server, LOWER(name) FROM players GROUP BY server, LOWER(name) HAVING COUNT(*) > 1
);
