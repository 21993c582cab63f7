-- The application whose bot the gateway has shown to be in the server. `left_at` counts only with it.
ALTER TABLE servers ADD COLUMN application BIGINT;
