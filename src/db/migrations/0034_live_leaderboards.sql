-- A leaderboard that keeps itself up to date.
CREATE TABLE live_leaderboards (
    id BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    channel BIGINT NOT NULL,
    message BIGINT,
    shown_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX live_leaderboards_by_server ON live_leaderboards (server);
CREATE INDEX live_leaderboards_by_due ON live_leaderboards (due_at);
