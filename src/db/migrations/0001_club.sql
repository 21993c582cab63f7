-- Runs unchanged on SQLite and PostgreSQL. Times are seconds since 1970, and flags are 0 or 1.

-- Server 0 stands for direct messages and group chats.
CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    season BIGINT NOT NULL,
    default_rules TEXT
);

-- One person in one server: the only place that holds their Discord id and names.
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    user_id BIGINT,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    reminders BIGINT NOT NULL,
    text_board BIGINT NOT NULL,
    UNIQUE (user_id, server)
);
CREATE INDEX players_by_server ON players (server);

-- A challenge is deleted when it closes. Its game takes its id.
CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    access TEXT NOT NULL,
    message BIGINT,
    challenger BIGINT NOT NULL,
    opponent BIGINT,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    unrated TEXT,
    first_move TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    lapses_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (challenger);
CREATE INDEX challenges_by_lapse ON challenges (lapses_at);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    access TEXT NOT NULL,
    message BIGINT,
    -- The game's place among those of its server, in the order they started.
    number BIGINT NOT NULL,
    -- A seat without a player holds the computer, at `level`.
    south BIGINT,
    north BIGINT,
    level TEXT,
    rules TEXT NOT NULL,
    pace TEXT NOT NULL,
    unrated TEXT,
    moves TEXT NOT NULL,
    revision BIGINT NOT NULL,
    version BIGINT NOT NULL,
    -- Offers and presence, as JSON.
    manners TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    deadline BIGINT,
    remind_at BIGINT,
    -- The earlier of those two; 0 while the computer is to move; null once the game has ended.
    due_at BIGINT,
    ending TEXT,
    winner TEXT,
    ended_at BIGINT
);
CREATE UNIQUE INDEX games_by_server ON games (server, number);
CREATE INDEX games_by_south ON games (south, ended_at);
CREATE INDEX games_by_north ON games (north, ended_at);
CREATE INDEX games_by_pair ON games (south, north, number);
CREATE INDEX games_by_due ON games (due_at) WHERE due_at IS NOT NULL;

-- The log of rated games. A void result keeps its place, and no longer counts.
CREATE TABLE results (
    game BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    season BIGINT NOT NULL,
    number BIGINT NOT NULL,
    south BIGINT NOT NULL,
    north BIGINT NOT NULL,
    winner TEXT,
    played_at BIGINT NOT NULL,
    void BIGINT NOT NULL,
    south_before DOUBLE PRECISION,
    south_after DOUBLE PRECISION,
    north_before DOUBLE PRECISION,
    north_after DOUBLE PRECISION,
    UNIQUE (server, season, number)
);
CREATE INDEX results_by_time ON results (server, played_at);

-- The fold of each season's results.
CREATE TABLE standings (
    server BIGINT NOT NULL,
    season BIGINT NOT NULL,
    player BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (server, season, player)
);

CREATE TABLE house_rules (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    name TEXT NOT NULL,
    rules TEXT NOT NULL,
    author BIGINT NOT NULL
);
CREATE INDEX house_rules_by_server ON house_rules (server);

-- The latest reminder that each player had in each channel.
CREATE TABLE reminders (
    player BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    server BIGINT NOT NULL,
    sent_at BIGINT NOT NULL,
    PRIMARY KEY (player, channel)
);

-- When each shard, out of `total`, was last known to be serving its players.
CREATE TABLE heartbeats (
    total BIGINT NOT NULL,
    shard BIGINT NOT NULL,
    beat_at BIGINT NOT NULL,
    PRIMARY KEY (total, shard)
);
