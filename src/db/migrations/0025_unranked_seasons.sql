-- Who was off the leaderboard when a season ended, and so stays out of its table.
CREATE TABLE unranked (
    player BIGINT NOT NULL,
    season BIGINT NOT NULL,
    server BIGINT NOT NULL,
    PRIMARY KEY (player, season)
);
CREATE INDEX unranked_by_server ON unranked (server);

-- Someone who is off it now was taken from the last season in which they played.
INSERT INTO unranked (player, season, server)
SELECT players.id, MAX(standings.season), players.server
FROM players JOIN standings ON standings.player = players.id AND standings.server = players.server
    JOIN servers ON servers.id = players.server
WHERE is_unranked = 1
GROUP BY players.id, players.server, servers.season
HAVING MAX(standings.season) < servers.season;
