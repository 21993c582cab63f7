-- What lets a page of a table be read from an index, however long the table is.

CREATE INDEX results_by_south ON results (south, played_at);
CREATE INDEX results_by_north ON results (north, played_at);
CREATE INDEX games_in_play ON games (server, number) WHERE ended_at IS NULL;
DROP INDEX players_by_server;
CREATE INDEX players_by_server ON players (server, id);
CREATE INDEX players_off_tables ON players (server, id) WHERE user_id IS NULL OR is_unranked = 1;

-- 1 until a player has five results, and in the pool five known opponents.
ALTER TABLE standings ADD COLUMN is_provisional BIGINT NOT NULL DEFAULT 0;
ALTER TABLE game_standings ADD COLUMN is_provisional BIGINT NOT NULL DEFAULT 0;
UPDATE standings SET is_provisional = 1 WHERE wins + draws + losses < 5 OR server = 1 AND (
    SELECT COUNT(DISTINCT known.id) FROM results
    JOIN players AS known ON known.id = CASE WHEN south = player THEN north ELSE south END
    WHERE (south = player OR north = player) AND results.season = standings.season AND void = 0
        AND known.user_id IS NOT NULL
) < 5;
UPDATE game_standings SET is_provisional = 1 WHERE wins + draws + losses < 5 OR EXISTS (
    SELECT 1 FROM standings WHERE standings.server = game_standings.server AND standings.season = game_standings.season
        AND standings.player = game_standings.player AND standings.is_provisional = 1
);
CREATE INDEX standings_by_rank ON standings (server, season, is_provisional, (-rating), player, played_at, rating);
CREATE INDEX game_standings_by_rank
    ON game_standings (server, season, preset, is_provisional, (-rating), player, played_at, rating);
CREATE INDEX game_standings_by_player ON game_standings (player, server, season);

-- A player's results in the latest month in which they had any. `since` is its start in the server's zone.
CREATE TABLE month_standings (
    player BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    since BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL
);
CREATE INDEX month_standings_by_rank ON month_standings (server, since, (-2 * wins - draws), losses, player, wins, draws);

-- Players from this id up have yet to be counted there, as all have after a change of zone.
ALTER TABLE servers ADD COLUMN uncounted_from BIGINT;
UPDATE servers SET uncounted_from = 0;
