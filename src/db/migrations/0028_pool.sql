-- Server 1 stands for the pool. An `account` is a hash of a Discord account's id.

-- Someone who is looking for an opponent.
CREATE TABLE searches (
    player BIGINT PRIMARY KEY,
    account BIGINT NOT NULL,
    game TEXT NOT NULL,
    pace TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    -- Later than it was made, for someone who has abandoned games.
    opens_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    -- Whom they will play once both are ready.
    partner BIGINT,
    is_ready BIGINT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX searches_by_terms ON searches (game, pace);
CREATE INDEX searches_by_due ON searches (due_at);
CREATE INDEX searches_by_partner ON searches (partner) WHERE partner IS NOT NULL;

-- Whom a player has asked never to meet again.
CREATE TABLE avoided (
    player BIGINT NOT NULL,
    account BIGINT NOT NULL,
    PRIMARY KEY (player, account)
);

-- Whom the operator keeps out of the pool.
CREATE TABLE bars (
    account BIGINT PRIMARY KEY
);
