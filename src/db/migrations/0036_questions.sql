-- Once "Are you still there?" has arrived, when the answer is due.
ALTER TABLE searches ADD COLUMN answer_by BIGINT;
UPDATE searches SET answer_by = due_at WHERE partner IS NOT NULL AND is_ready = 0
    AND NOT EXISTS (SELECT 1 FROM debts WHERE debts.game = searches.player);
