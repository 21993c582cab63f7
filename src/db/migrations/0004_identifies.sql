-- When any process last identified, in milliseconds, for each of Discord's concurrency buckets.
CREATE TABLE identifies (
    bucket BIGINT PRIMARY KEY,
    at_millis BIGINT NOT NULL
);
