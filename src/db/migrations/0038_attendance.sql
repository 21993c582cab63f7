-- Who has come to a tournament's game, and who is being called to it.
ALTER TABLE games ADD COLUMN attendance TEXT NOT NULL DEFAULT '{}';
UPDATE games SET winner = CASE WHEN moves = '' THEN 'north' ELSE 'south' END
WHERE ending = 'no-show' AND billing IS NOT NULL;

ALTER TABLE fixtures ADD COLUMN state TEXT NOT NULL DEFAULT '';
ALTER TABLE fixtures ADD COLUMN south_attended BIGINT NOT NULL DEFAULT 0;
ALTER TABLE fixtures ADD COLUMN north_attended BIGINT NOT NULL DEFAULT 0;
-- Whether its game is to be read once it has ended.
ALTER TABLE fixtures ADD COLUMN to_score BIGINT NOT NULL DEFAULT 0;
UPDATE fixtures SET
    state = CASE
        WHEN score IN ('waiting', 'playing') THEN '"' || score || '"'
        WHEN score IN ('south', 'north') THEN '{"over":{"played":"' || score || '"}}'
        WHEN score = 'draw' THEN '{"over":{"played":null}}'
        WHEN score IN ('south-unplayed', 'south-alone') THEN '{"over":{"forfeit":"south"}}'
        WHEN score = 'north-unplayed' THEN '{"over":{"forfeit":"north"}}'
        WHEN EXISTS (SELECT 1 FROM games WHERE id = game) THEN '{"over":"void"}'
        ELSE '{"over":{"forfeit":null}}'
    END,
    south_attended = CASE WHEN score IN ('south', 'north', 'draw', 'south-alone')
        OR EXISTS (SELECT 1 FROM games WHERE id = game AND moves <> '') THEN 1 ELSE 0 END,
    north_attended = CASE WHEN score IN ('south', 'north', 'draw')
        OR EXISTS (SELECT 1 FROM games WHERE id = game AND moves <> '' AND ending <> 'no-show') THEN 1 ELSE 0 END,
    to_score = CASE WHEN score = 'playing' THEN 1 ELSE 0 END;
DROP INDEX fixtures_in_play;
ALTER TABLE fixtures DROP COLUMN score;
CREATE INDEX fixtures_to_score ON fixtures (tournament) WHERE to_score = 1;
