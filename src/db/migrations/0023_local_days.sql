-- When a daily puzzle closes, in the time zone where it was begun. Null stands for UTC.
ALTER TABLE attempts ADD COLUMN closes_at BIGINT;

-- The first and last moments of a UTC day's outages. Null stands for the whole day.
ALTER TABLE lost_days ADD COLUMN first_at BIGINT;
ALTER TABLE lost_days ADD COLUMN last_at BIGINT;

-- In a private chat, the language that a challenge's message is in.
ALTER TABLE challenges ADD COLUMN language TEXT;
