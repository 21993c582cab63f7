-- An entrant's place by rating at the start, from 0.
ALTER TABLE entrants ADD COLUMN seed BIGINT;
-- When the round began, and during a pause, when the next does.
ALTER TABLE tournaments ADD COLUMN round_at BIGINT;
ALTER TABLE tournaments ADD COLUMN resumes_at BIGINT;
CREATE INDEX tournaments_to_resume ON tournaments (resumes_at) WHERE resumes_at IS NOT NULL;
