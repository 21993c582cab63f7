-- The saved rules that were asked for, since several names may stand for equal rules.
ALTER TABLE challenges ADD COLUMN saved BIGINT;
ALTER TABLE games ADD COLUMN saved BIGINT;
ALTER TABLE studies ADD COLUMN saved BIGINT;
