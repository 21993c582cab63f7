//! Holds what people were shown against what the database kept.

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    time::{Duration, Instant},
};

use azigo::engine::{Game, Move, Place, Position, Rules, Seat};
use serde_json::Value;

use sqlx::Row;

use crate::support::{Message, World};

/// A board that someone was shown.
#[derive(Debug)]
pub struct Sighting {
    pub game: i64,
    /// `None` for a finished game.
    pub revision: Option<i64>,
    /// The top row and its large bowl, and then the bottom's.
    counts: Vec<i32>,
    is_text: bool,
    pub is_dm: bool,
}

impl Sighting {
    pub fn of(message: &Message) -> Option<Sighting> {
        let mut actions = message
            .components()
            .filter_map(|part| serde_json::from_str::<Value>(part["custom_id"].as_str()?).ok());
        let (game, revision) = actions.find_map(|action| {
            let board = action
                .get("own-board")
                .or(action.get("crowd").filter(|it| it[2] == "ask-to-stop"))
                .unwrap_or(&action["board"]);
            Some((board[0].as_i64().or(action["replay"].as_i64())?, board[1].as_i64()))
        })?;
        let is_dm = message.only_for.is_none() && message.game().is_none();
        if message.attachments.is_empty() {
            return Some(Sighting {
                game,
                revision,
                counts: counts_in_text(&message.content),
                is_text: true,
                is_dm,
            });
        }
        let rows = message.attachments[0]
            .description
            .split(": ")
            .skip(1)
            .take(2)
            .map(|rest| rest.split('.').next().unwrap());
        let counts = rows
            .flat_map(|row| row.split(", "))
            .map(|count| count.split(' ').find_map(|word| word.parse().ok()).unwrap());
        Some(Sighting { game, revision, counts: counts.collect(), is_text: false, is_dm })
    }
}

/// The same from a text board, which does not say which way up it is: each player's seeds in the
/// order of sowing, the lesser list first. Where sowing goes either way, every count, the least first.
fn counts_in_text(content: &str) -> Vec<i32> {
    let board = content.split("```").nth(1).unwrap();
    if !board.contains('←') {
        let words = board.split([' ', '\n', '[', ']', '(', ')', 'H', 'X', 'M']);
        return sorted(words.filter_map(|word| word.parse().ok()));
    }
    let board = board.replace('X', "0");
    let numbers = |arrow: char| -> Vec<i32> {
        let words = board
            .lines()
            .filter(|line| line.contains(arrow))
            .flat_map(|line| line.split([' ', '[', ']']));
        words.filter_map(|word| word.parse().ok()).collect()
    };
    // Each row is read in the order of sowing, and so ends in its large bowl.
    let mut counts = [numbers('←').into_iter().rev().collect(), numbers('→')];
    counts.sort();
    counts.concat()
}

fn sorted(counts: impl Iterator<Item = i32>) -> Vec<i32> {
    let mut counts = Vec::from_iter(counts);
    counts.sort();
    counts
}

/// Has the database itself log each revision of each game, since a take-back overwrites moves.
pub async fn record_every_write(world: &World) {
    let log = "INSERT INTO audit VALUES (NEW.id, NEW.revision, NEW.moves)";
    let when = "AFTER UPDATE ON games FOR EACH ROW WHEN (NEW.revision <> OLD.revision OR NEW.moves <> OLD.moves)";
    world.execute("CREATE TABLE audit (game BIGINT, revision BIGINT, moves TEXT)").await;
    world.trigger(when, log).await;
}

/// What the database logged of one game.
struct Log {
    /// By revision.
    positions: Vec<Position>,
    /// Whether the step from each revision to the next was a move.
    is_move: Vec<bool>,
    /// The seats of the computer and of crowds, whose forced moves play themselves.
    nobody: Vec<Seat>,
    rules: Rules,
    ending: Option<String>,
}

/// Each revision was stored once and is one step from the last, and every game replays.
async fn logs(world: &World) -> HashMap<i64, Log> {
    let mut logs = HashMap::<i64, Vec<_>>::new();
    for row in world.rows("SELECT game, revision, moves FROM audit ORDER BY revision").await {
        logs.entry(row.get(0))
            .or_default()
            .push((row.get::<i64, _>(1), Move::parse_list(row.get(2)).unwrap()));
    }
    let mut revisions = HashMap::new();
    for row in world
        .rows("SELECT id, rules, moves, ending, start, south, north, handicap FROM games")
        .await
    {
        let (id, ending): (i64, Option<String>) = (row.get(0), row.get(3));
        let rules: Rules = row.get::<String, _>(1).parse().unwrap();
        let start =
            row.get::<Option<String>, _>("start").map_or(rules.opening(), |it| it.parse().unwrap());
        let handicap: i64 = row.get("handicap");
        let given = if handicap > 0 { Seat::North } else { Seat::South };
        let start = start.with_handicap(given, handicap.unsigned_abs() as u16).unwrap();
        let mut game = Game::from_position(rules, start).unwrap();
        let (mut positions, mut is_move) = (vec![*game.position()], Vec::new());
        for (revision, moves) in logs.remove(&id).unwrap_or_default() {
            assert_eq!(
                revision,
                positions.len() as i64,
                "game {id} skipped or repeated a revision"
            );
            is_move.push(moves.len() > game.moves().len());
            match moves.get(game.moves().len()) {
                Some(&mv) => game.play(mv).unwrap(),
                None => game = game.rewound(moves.len()),
            }
            assert_eq!(game.moves(), moves, "game {id} at revision {revision}");
            positions.push(*game.position());
        }
        assert_eq!(Move::write_list(game.moves()), row.get::<String, _>(2), "game {id}");
        assert_eq!(game.mover().is_none(), ending.as_deref() == Some("played-out"), "game {id}");
        let is_empty = |seat: &Seat| row.get::<Option<i64>, _>(&*seat.to_string()).is_none();
        let nobody = Seat::BOTH.into_iter().filter(is_empty).collect();
        revisions.insert(id, Log { positions, is_move, nobody, rules, ending });
    }
    revisions
}

/// Every board shown is the stored one. Returns how many games there are.
pub async fn games(world: &World, shown: &[Sighting]) -> usize {
    let revisions = logs(world).await;
    for sighting in shown {
        let Log { positions, ending, rules, .. } = &revisions[&sighting.game];
        let stored = match sighting.revision {
            Some(revision) => positions.get(revision as usize),
            None => ending.as_ref().and(positions.last()),
        };
        let stored = stored.unwrap_or_else(|| panic!("{sighting:?} was never stored"));
        let count = |place| match place {
            Place::Store(seat) => stored.balance(seat),
            _ => stored[place].into(),
        };
        let is_shown = |place: &Place| rules.has_stores() || !matches!(place, Place::Store(_));
        let side = |seat, viewer| {
            let places = stored.bowls_of(seat, viewer).into_iter().chain([Place::Store(seat)]);
            Vec::from_iter(places.filter(is_shown).map(count))
        };
        let ways = if !sighting.is_text {
            Vec::from(Seat::BOTH.map(|bottom| [side(bottom.other(), bottom), side(bottom, bottom)]))
        } else if rules.has_ways() {
            vec![[sorted(stored.places().filter(is_shown).map(count)), Vec::new()]]
        } else {
            let viewer = |seat: Seat| if rules.is_clockwise() { seat.other() } else { seat };
            let mut sown = Seat::BOTH.map(|seat| side(seat, viewer(seat)));
            sown.sort();
            vec![sown]
        };
        assert!(ways.iter().any(|way| way.concat() == sighting.counts), "{sighting:?}: {stored}");
    }
    revisions.len()
}

/// Waits until the bot has nothing left to do. A channel takes one edit a second, so this may be
/// long, but a minute must not pass without progress.
pub async fn everything_gets_done(world: &World) {
    let busy = "SELECT COUNT(*) + (SELECT COUNT(*) FROM outbox) + (SELECT COUNT(*) FROM jobs)
        FROM games WHERE owed_since IS NOT NULL OR awaits_computer = 1";
    let (began, mut least, mut since) = (Instant::now(), i64::MAX, Instant::now());
    while least > 0 {
        let left = world.number(busy).await;
        if left < least {
            (least, since) = (left, Instant::now());
        }
        assert!(since.elapsed() < Duration::from_secs(60), "{left} things are never done");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    println!("the backlog was cleared in {:.0?}", began.elapsed());
}

/// Every board that the bot could edit and does not owe shows its game as it is, finished or not.
/// Returns their games, and how many of the boards are DMs. No clock may be running.
pub async fn boards_are_current(world: &World) -> (HashSet<i64>, usize) {
    let rows = "SELECT message, revision, ending, id, seat FROM boards JOIN games ON id = game
        WHERE COALESCE(boards.access, 'full') = 'full' AND boards.channel IS NOT NULL
        AND message IS NOT NULL AND owed_since IS NULL";
    let (rows, mut games, mut by_dm) = (world.rows(rows).await, HashSet::new(), 0);
    let state = world.discord.state();
    for row in rows {
        let id = row.get::<i64, _>(0) as u64;
        if let Some(message) = state.messages.get(&id).filter(|_| !state.barred.contains(&id)) {
            let stored = row.get::<Option<String>, _>(2).is_none().then(|| row.get(1));
            let shown = Sighting::of(message).map(|shown| shown.revision);
            assert_eq!(shown, Some(stored), "{message:#?}");
            games.insert(row.get(3));
            by_dm += usize::from(row.get::<Option<String>, _>(4).is_some());
        }
    }
    (games, by_dm)
}

/// Goes through the moves one by one. A person made each on a board that showed the position
/// before it, and a board then showed it, by itself or with those that followed. The only excuse
/// is a board out of the bot's reach, and that is rare. Returns how many moves there are.
pub async fn every_move_is_shown(world: &World, shown: &[Sighting]) -> usize {
    let (within_reach, _) = boards_are_current(world).await;
    let seen =
        BTreeSet::from_iter(shown.iter().map(|it| (it.game, it.revision.unwrap_or(i64::MAX))));
    let (mut moves, mut excused) = (0, 0);
    for (id, Log { positions, is_move, nobody, .. }) in logs(world).await {
        for before in (0..is_move.len()).filter(|&before| is_move[before]) {
            let revision = before as i64 + 1;
            assert!(
                nobody.contains(&positions[before].mover().unwrap())
                    || seen.contains(&(id, revision - 1)),
                "move {revision} of game {id} was made on a board that nobody was shown"
            );
            let was_shown = seen.range((id, revision)..=(id, i64::MAX)).next().is_some();
            assert!(
                was_shown || !within_reach.contains(&id),
                "move {revision} of game {id} was never shown"
            );
            (moves, excused) = (moves + 1, excused + usize::from(!was_shown));
        }
    }
    assert!(excused * 10 <= moves, "{excused} of {moves} moves were out of reach");
    moves
}
