-- Long work on one server's records, as JSON. It is done in small transactions, and the row goes
-- with the last of them, so work that a crash cut short is taken up again.
CREATE TABLE chores (
    server BIGINT PRIMARY KEY,
    chore TEXT NOT NULL
);
