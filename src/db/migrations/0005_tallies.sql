-- The rated games that a pair had started on a day when one of them was forgotten. `pair` is a
-- hash of the day, the server and both accounts. A row goes when its day is over.
CREATE TABLE tallies (
    pair BIGINT PRIMARY KEY,
    server BIGINT NOT NULL,
    day BIGINT NOT NULL,
    games BIGINT NOT NULL
);
