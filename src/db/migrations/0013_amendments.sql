-- Rises with each change of the terms. Accept buttons carry it.
ALTER TABLE challenges ADD COLUMN revision BIGINT NOT NULL DEFAULT 0;
