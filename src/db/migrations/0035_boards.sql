-- Each message that shows a game, or is about to. A row outlives its game's ending.
CREATE TABLE boards (
    game BIGINT NOT NULL,
    number BIGINT NOT NULL,
    server BIGINT NOT NULL,
    -- With no seat it is everyone's. A seat's own is a DM, or with no channel a private answer.
    seat TEXT,
    channel BIGINT,
    access TEXT,
    message BIGINT,
    -- While it has no message: one whose latest press can post it.
    beside BIGINT,
    nonce BIGINT NOT NULL,
    state TEXT NOT NULL,
    -- What it was last known to show, as JSON.
    shows TEXT,
    bottom TEXT NOT NULL,
    language TEXT,
    brought_at BIGINT,
    PRIMARY KEY (game, number)
);
CREATE INDEX boards_by_server ON boards (server);

ALTER TABLE games ADD COLUMN offers TEXT NOT NULL DEFAULT '{}';
ALTER TABLE games ADD COLUMN language TEXT;
ALTER TABLE games ADD COLUMN replay_shared BIGINT NOT NULL DEFAULT 0;
-- Where time carries over, what each player had left after their latest move.
ALTER TABLE games ADD COLUMN south_seconds BIGINT;
ALTER TABLE games ADD COLUMN north_seconds BIGINT;
-- The first of the games that it is scored with, unless it is that, and who left them.
ALTER TABLE games ADD COLUMN series BIGINT;
ALTER TABLE games ADD COLUMN left_by TEXT;
-- When and in which channel each player last pressed, what they have not seen, and when to tell them.
ALTER TABLE games ADD COLUMN south_seen_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN south_channel BIGINT;
ALTER TABLE games ADD COLUMN south_unseen TEXT;
ALTER TABLE games ADD COLUMN south_tell_at BIGINT;
ALTER TABLE games ADD COLUMN north_seen_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN north_channel BIGINT;
ALTER TABLE games ADD COLUMN north_unseen TEXT;
ALTER TABLE games ADD COLUMN north_tell_at BIGINT;

UPDATE games SET
    offers = '{"news":' || COALESCE(CAST(json(manners) -> 'news' AS TEXT), 'null')
        || COALESCE(',"unaccepted":' || CAST(json(manners) -> 'unaccepted' AS TEXT), '')
        || COALESCE(',"offered_at":' || CAST(json(manners) -> 'offered_at' AS TEXT), '')
        || COALESCE(',"rematch":' || CAST(json(manners) -> 'rematch' AS TEXT), '') || '}',
    language = json(manners) ->> 'language',
    replay_shared = CASE WHEN CAST(json(manners) -> 'replay_shared' AS TEXT) = 'true' THEN 1 ELSE 0 END,
    south_seconds = CAST(json(manners) -> 'clocks' ->> 'south' AS BIGINT),
    south_seen_at = COALESCE(CAST(json(manners) -> 'seen' ->> 'south' AS BIGINT), 0),
    south_channel = CASE WHEN channel <> 0 AND south IS NOT NULL THEN COALESCE(
        CAST(json(manners) -> 'left_on' -> 'south' -> 'venue' ->> 'channel' AS BIGINT),
        CAST(json(manners) -> 'left_in' ->> 'south' AS BIGINT), channel) END,
    south_unseen = CASE WHEN CAST(json(manners) -> 'missed_ending' -> 'south' AS TEXT) = 'true' THEN 'ending' END,
    north_seconds = CAST(json(manners) -> 'clocks' ->> 'north' AS BIGINT),
    north_seen_at = COALESCE(CAST(json(manners) -> 'seen' ->> 'north' AS BIGINT), 0),
    north_channel = CASE WHEN channel <> 0 AND north IS NOT NULL THEN COALESCE(
        CAST(json(manners) -> 'left_on' -> 'north' -> 'venue' ->> 'channel' AS BIGINT),
        CAST(json(manners) -> 'left_in' ->> 'north' AS BIGINT), channel) END,
    north_unseen = CASE WHEN CAST(json(manners) -> 'missed_ending' -> 'north' AS TEXT) = 'true' THEN 'ending' END;

-- A rematch's id follows from the id before it, by a step that is checked here in its low 31 bits.
UPDATE games SET series = (SELECT MAX(earlier.id) FROM games AS earlier
    WHERE (earlier.south = COALESCE(games.south, games.north) OR earlier.north = COALESCE(games.south, games.north))
    AND (earlier.id % 2147483648 * 1284865837 + 1) % 2147483648 = games.id % 2147483648)
WHERE billing IS NULL AND json(manners) ->> 'series' IS NOT NULL;
CREATE INDEX games_by_series ON games (series) WHERE series IS NOT NULL;
WITH RECURSIVE chain (id, first_game) AS (
    SELECT games.id, earlier.id FROM games JOIN games AS earlier ON earlier.id = games.series WHERE earlier.series IS NULL
    UNION ALL SELECT games.id, first_game FROM games JOIN chain ON games.series = chain.id
) UPDATE games SET series = first_game FROM chain WHERE games.id = chain.id;
UPDATE games SET series = opener.game FROM fixtures AS later JOIN fixtures AS opener
    ON opener.tournament = later.tournament AND opener.round = later.round AND opener.leg = 1
    AND later.south IN (opener.south, opener.north)
WHERE later.game = games.id AND later.leg > 1;

INSERT INTO boards (game, number, server, channel, access, message, beside, nonce, state, bottom, brought_at)
SELECT id, 0, server, channel, access, message, CAST(json(manners) ->> 'after' AS BIGINT),
    COALESCE(message, id), '"kept"',
    COALESCE(json(manners) -> 'called_on' ->> 0, json(manners) ->> 'bottom', 'south'),
    CAST(json(manners) ->> 'brought_at' AS BIGINT)
FROM games WHERE channel <> 0 AND (message IS NOT NULL OR ended_at IS NULL);

-- South's board in a channel that the other player took the game out of.
INSERT INTO boards (game, number, server, channel, access, message, nonce, state, bottom)
SELECT id, (SELECT COUNT(*) FROM boards WHERE game = games.id), server, south_channel,
    COALESCE(json(manners) -> 'left_on' -> 'south' -> 'venue' ->> 'access', 'full'),
    CAST(json(manners) -> 'left_on' -> 'south' ->> 'message' AS BIGINT), id - 1, '"kept"', 'south'
FROM games WHERE south_channel <> channel
    AND NOT EXISTS (SELECT 1 FROM boards WHERE game = games.id AND boards.channel = south_channel);

-- South's own board, which every open game from the pool has.
INSERT INTO boards (game, number, server, seat, channel, message, nonce, state, bottom, language)
SELECT games.id, (SELECT COUNT(*) FROM boards WHERE game = games.id), games.server, 'south',
    CAST(COALESCE(json(south_board) -> 'at' ->> 'channel',
        CASE WHEN games.server = 1 THEN json(preferences) -> 'pool' -> 'dm' ->> 'channel' END) AS BIGINT),
    CAST(json(south_board) -> 'at' ->> 'message' AS BIGINT), games.id - 3, '"kept"', 'south',
    COALESCE(json(south_board) ->> 'language', json(preferences) -> 'pool' -> 'dm' ->> 'language')
FROM games JOIN players ON players.id = south
WHERE south_board IS NOT NULL OR games.server = 1 AND (ended_at IS NULL OR south_unseen IS NOT NULL);

-- North's board in a channel that the other player took the game out of.
INSERT INTO boards (game, number, server, channel, access, message, nonce, state, bottom)
SELECT id, (SELECT COUNT(*) FROM boards WHERE game = games.id), server, north_channel,
    COALESCE(json(manners) -> 'left_on' -> 'north' -> 'venue' ->> 'access', 'full'),
    CAST(json(manners) -> 'left_on' -> 'north' ->> 'message' AS BIGINT), id - 2, '"kept"', 'south'
FROM games WHERE north_channel <> channel
    AND NOT EXISTS (SELECT 1 FROM boards WHERE game = games.id AND boards.channel = north_channel);

-- North's own board, which every open game from the pool has.
INSERT INTO boards (game, number, server, seat, channel, message, nonce, state, bottom, language)
SELECT games.id, (SELECT COUNT(*) FROM boards WHERE game = games.id), games.server, 'north',
    CAST(COALESCE(json(north_board) -> 'at' ->> 'channel',
        CASE WHEN games.server = 1 THEN json(preferences) -> 'pool' -> 'dm' ->> 'channel' END) AS BIGINT),
    CAST(json(north_board) -> 'at' ->> 'message' AS BIGINT), games.id - 4, '"kept"', 'north',
    COALESCE(json(north_board) ->> 'language', json(preferences) -> 'pool' -> 'dm' ->> 'language')
FROM games JOIN players ON players.id = north
WHERE north_board IS NOT NULL OR games.server = 1 AND (ended_at IS NULL OR north_unseen IS NOT NULL);

-- A notice that was still to be sent becomes what its player has not seen.
UPDATE games SET south_tell_at = COALESCE(not_before, debts.owed_since),
    south_unseen = CASE json(errand) -> 'tell' ->> 'notice'
        WHEN 'accepted' THEN 'accepted' WHEN 'own-board' THEN 'start' WHEN 'reminder' THEN 'reminder'
        WHEN 'offered' THEN 'offer' WHEN 'ended' THEN 'ending' WHEN 'dm-refused' THEN 'dms-closed' ELSE 'turn' END
FROM debts WHERE debts.game = games.id
    AND CAST(json(errand) -> 'tell' -> 'players' AS TEXT) LIKE '%' || south || '%'
    AND CASE json(errand) -> 'tell' ->> 'notice' WHEN 'rematch' THEN 1 = 0
        WHEN 'ended' THEN south_unseen = 'ending' OR not_before IS NULL ELSE ended_at IS NULL END;
UPDATE games SET north_tell_at = COALESCE(not_before, debts.owed_since),
    north_unseen = CASE json(errand) -> 'tell' ->> 'notice'
        WHEN 'accepted' THEN 'accepted' WHEN 'own-board' THEN 'start' WHEN 'reminder' THEN 'reminder'
        WHEN 'offered' THEN 'offer' WHEN 'ended' THEN 'ending' WHEN 'dm-refused' THEN 'dms-closed' ELSE 'turn' END
FROM debts WHERE debts.game = games.id
    AND CAST(json(errand) -> 'tell' -> 'players' AS TEXT) LIKE '%' || north || '%'
    AND CASE json(errand) -> 'tell' ->> 'notice' WHEN 'rematch' THEN 1 = 0
        WHEN 'ended' THEN north_unseen = 'ending' OR not_before IS NULL ELSE ended_at IS NULL END;
UPDATE debts SET errand = '{"rematch":{"player":' || CAST(json(errand) -> 'tell' -> 'players' -> 0 AS TEXT) || '}}'
WHERE json(errand) -> 'tell' ->> 'notice' = 'rematch';
DELETE FROM debts WHERE errand LIKE '{"tell":%';

-- A message that a board has left is deleted, and so is a separate ping.
DELETE FROM debts WHERE errand LIKE '{"signpost":%' AND EXISTS (SELECT 1 FROM boards
    WHERE boards.game = debts.game AND message = CAST(json(errand) -> 'signpost' ->> 'message' AS BIGINT));
UPDATE debts SET errand = REPLACE(errand, '{"signpost":', '{"delete":');
INSERT INTO debts (id, server, game, errand, owed_since, retry_at)
SELECT CAST(json(manners) -> 'ping' ->> 'message' AS BIGINT), server, id,
    '{"delete":' || CAST(json(manners) -> 'ping' AS TEXT) || '}', clock_from, clock_from
FROM games WHERE json(manners) -> 'ping' ->> 'message' IS NOT NULL;

UPDATE games SET owed_since = clock_from, redraw_at = clock_from
WHERE owed_since IS NULL AND ended_at IS NULL AND (unshown = 1 OR south_channel <> north_channel);

ALTER TABLE games DROP COLUMN manners;
ALTER TABLE games DROP COLUMN message;
ALTER TABLE games DROP COLUMN south_board;
ALTER TABLE games DROP COLUMN north_board;
ALTER TABLE debts DROP COLUMN not_before;
CREATE INDEX games_to_tell_south ON games (south_tell_at) WHERE south_tell_at IS NOT NULL;
CREATE INDEX games_to_tell_north ON games (north_tell_at) WHERE north_tell_at IS NOT NULL;
