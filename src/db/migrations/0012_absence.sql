-- 1 if the players' deviations first grew with the days since their previous results.
ALTER TABLE results ADD COLUMN heeds_absence BIGINT NOT NULL DEFAULT 0;
