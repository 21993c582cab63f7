-- Lower ones are sent first.
ALTER TABLE debts ADD COLUMN urgency BIGINT NOT NULL DEFAULT 3;
