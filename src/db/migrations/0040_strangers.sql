-- The account behind a forgotten player of the pool, for as long as they can be barred or avoided.
CREATE TABLE departed (
    player BIGINT PRIMARY KEY,
    account BIGINT NOT NULL,
    kept_until BIGINT NOT NULL
);
CREATE INDEX departed_by_time ON departed (kept_until);

-- In the pool, the accounts that have reported a player, and are shown a made-up name for them.
ALTER TABLE players ADD COLUMN hidden_from TEXT NOT NULL DEFAULT '[]';

-- The messages that show a player's search as running. A private answer has no channel.
CREATE TABLE panels (
    message BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    channel BIGINT
);
CREATE INDEX panels_by_player ON panels (player);
