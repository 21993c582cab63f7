-- When the bot was found to be no longer in the server.
ALTER TABLE servers ADD COLUMN left_at BIGINT;
