//! A copy of everything stored about a person, and nothing about their opponents.

use serde::Serialize;
use serde_json::{
    Value, json,
    value::{RawValue, to_raw_value},
};

use crate::{
    challenge,
    club::Club,
    common::{PlayerId, Result, ServerId, UserId},
    db,
    engine::{Move, Seat},
    game::{self, Table},
    history,
    lane::blocking,
    outbox,
    players::{self, Player},
    puzzle::{Attempt, store::attempts},
    ratings::{Rated, store::results},
    study::{self, Study},
    tournament::{self, Fixture, Tournament},
    workshop,
};

/// The games in one file, which Discord must take: about 12,000 usual ones.
const MOST_BYTES: usize = 8 << 20;

pub struct Export {
    pub json: Vec<u8>,
    /// How many games come before the next file's, if there is one.
    pub next: Option<usize>,
}

#[derive(Serialize)]
struct Everything {
    user: String,
    servers: Vec<InServer>,
}

#[derive(Serialize)]
struct InServer {
    #[serde(flatten)]
    about: Value,
    /// As text, which takes a fifth of the memory.
    games: Vec<Box<RawValue>>,
}

/// One file, with the games from `first` on. Each game takes a turn at a connection, so that
/// nobody waits for the whole.
pub async fn export(club: &Club, user: UserId, first: usize) -> Result<Export> {
    let players = players::store::everywhere(&mut *club.db.slow_read().await?, user).await?;
    let (mut servers, mut passed, mut bytes, mut next) = (Vec::new(), 0, 0, None);
    for (server, player) in players {
        let ids = history::store::all_ids(&mut *club.db.slow_read().await?, player.id).await?;
        let mut games = Vec::new();
        for (number, &id) in (passed..).zip(&ids).filter(|&(number, _)| number >= first) {
            if bytes >= MOST_BYTES {
                next.get_or_insert(number);
                break;
            }
            let mut db = club.db.slow_read().await?;
            let Some(table) = db::readable(game::store::load(&mut db, id).await)?.flatten() else {
                continue;
            };
            let in_game = results::in_game(&mut db, id).await?;
            let copy = table.seat_of(user).map(|seat| game(&table, seat, in_game[seat]));
            let copy = to_raw_value(&copy).expect("a value is JSON");
            bytes += copy.get().len();
            games.push(copy);
        }
        passed += ids.len();
        servers.push(InServer { about: all_but_games(club, server, &player).await?, games });
    }
    let everything = Everything { user: user.to_string(), servers };
    let json = blocking(move || serde_json::to_vec_pretty(&everything)).await;
    Ok(Export { json: json.expect("a value is JSON"), next })
}

async fn all_but_games(club: &Club, server: ServerId, player: &Player) -> Result<Value> {
    let mut db = club.db.slow_read().await?;
    let saved = workshop::store::list(&mut db, server).await?;
    let saved = saved.iter().filter(|saved| saved.author.id == player.id);
    let challenges = challenge::store::involving(&mut db, player.id).await?;
    let reminders = game::store::reminders(&mut db, player.id).await?;
    let studies = study::store::of_player(&mut db, player.id).await?;
    let attempts = attempts::of_player(&mut db, player.id).await?;
    let unranked = players::store::unranked_in(&mut db, player.id).await?;
    let mut owed = outbox::store::in_server(&mut db, server).await?;
    owed.retain(|entry| entry.outgoing.names(player.id));
    let entered = tournament::store::entered(&mut db, server, player.id).await?;
    drop(db);
    let mut tournaments = Vec::new();
    for listed in entered {
        let whole = tournament::store::load(&mut *club.db.slow_read().await?, listed.id).await?;
        tournaments.extend(whole.map(|it| tournament(&it, player.id)));
    }
    Ok(json!({
        "server": server.to_string(),
        "name": player.user.as_ref().map(|user| &user.name),
        "username": player.user.as_ref().map(|user| &user.username),
        "preferences": player.preferences,
        "shares_a_name": player.has_namesake,
        "taken_off_the_leaderboard": player.is_unranked,
        "left_out_of_seasons": unranked,
        "saved_rules": saved.map(|saved| json!({ "name": saved.name, "rules": saved.rules })).collect::<Value>(),
        "open_challenges": challenges.iter().map(|open| json!({ "rules": open.terms.rules, "start": open.terms.start.map(|start| start.to_string()), "made_at": open.made_at, "language": open.language })).collect::<Value>(),
        "last_reminded": reminders.iter().map(|(channel, at)| json!({ "channel": channel.to_string(), "at": at })).collect::<Value>(),
        "messages_owed": owed.iter().map(|entry| json!({ "since": entry.owed_since, "kind": entry.outgoing.kind() })).collect::<Value>(),
        "studies": studies.iter().map(study).collect::<Value>(),
        "puzzles": attempts.iter().map(attempt).collect::<Value>(),
        "tournaments": tournaments,
    }))
}

fn game(table: &Table, seat: Seat, in_game: Option<f64>) -> Value {
    json!({
        "channel": table.venue.map(|venue| venue.channel.to_string()),
        "last_seen_in": table.whereabouts.left_in[seat].map(|channel| channel.to_string()),
        "last_seen_on": table.whereabouts.left_on[seat].map(|post| json!({ "channel": post.venue.channel.to_string(), "message": post.message.to_string() })),
        "rules": table.terms.rules,
        "rules_saved_as": table.title,
        "start": table.terms.start.map(|start| start.to_string()),
        "pace": table.terms.pace.to_string(),
        "seconds_left": table.clock.stored().carried.map(|clocks| clocks[seat]),
        "language": table.language,
        "seat": seat,
        "computer": table.computer().map(|level| level.to_string()),
        "moves": Move::write_list(table.game.moves()),
        "started_at": table.started_at,
        "turn_ping": table.whereabouts.ping.filter(|_| table.mover() == Some(seat)).map(|ping| ping.message.to_string()),
        "last_pressed_at": table.whereabouts.seen[seat],
        "ended_at": table.ending.map(|ending| ending.at),
        "ending": table.ending.map(|ending| ending.reason.to_string()),
        "outcome": table.outcome(seat),
        "voided": table.is_void(),
        "rating_in_this_game_after": in_game,
        "rating_after": if let Some(Rated::Counted { after, .. }) = table.rated { Some(after[seat]) } else { None },
    })
}

fn study(Study { game, trial, used_at, .. }: &Study) -> Value {
    json!({
        "rules": game.rules(),
        "start": game.start().to_string(),
        "moves": Move::write_list(game.moves()),
        "line_tried": Move::write_list(trial.moves()),
        "last_used_at": used_at,
    })
}

fn attempt(attempt: &Attempt) -> Value {
    json!({
        "puzzle": attempt.puzzle,
        "began_at": attempt.began_at,
        "closes_at": attempt.closes_at,
        "stage": attempt.stage.to_string(),
        "moves_found": attempt.reached,
        "wrong_moves": attempt.misses,
        "wrong_move_shown": attempt.miss,
        "shared": attempt.is_shared,
    })
}

fn tournament(tournament: &Tournament, player: PlayerId) -> Value {
    let entrant = tournament.entrant(player);
    let game = |(it, points): (&Fixture, f64)| json!({ "round": it.round, "bye": it.north.is_none(), "points": (!it.is_open()).then_some(points) });
    json!({
        "name": tournament.plan.name,
        "starts_at": tournament.starts_at,
        "presence": entrant.map(|entrant| entrant.presence.to_string()),
        "place": entrant.and_then(|entrant| entrant.place),
        "games": tournament.scores(player).map(game).collect::<Value>(),
    })
}
