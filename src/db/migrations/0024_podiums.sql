-- The message that shows the podium, which follows any later change to the results.
ALTER TABLE tournaments ADD COLUMN podium BIGINT;
