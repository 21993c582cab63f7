-- A notice for someone who was at the table a moment ago waits to see whether they have left.
ALTER TABLE debts ADD COLUMN not_before BIGINT;
