//! What is waiting for someone who comes to play.

use crate::{
    boards::{self, Showing},
    challenge::{self, Challenge},
    club::Club,
    common::{Caller, ChannelId, Result},
    game::{Summary, Table},
    history, players,
};

/// As many as one menu can list.
const LISTED: usize = 25;

/// How many finished games are looked through, and how many of them one lobby tells of.
const LATEST: i64 = 10;
const MOST_ENDED: usize = 4;

pub struct Lobby {
    /// Their games in which it is their move, or an offer awaits their answer.
    pub games: Vec<Showing<Summary>>,
    /// Those that have ended unseen, each of which is listed once.
    pub ended: Vec<Showing<Summary>>,
    pub challenges: Vec<Challenge>,
    /// Whether they have yet to finish a game here.
    pub is_new: bool,
}

pub async fn waiting_for(
    club: &Club,
    caller: &Caller,
    can_see: impl Fn(ChannelId) -> bool,
) -> Result<Lobby> {
    let mut games = boards::open_games(club, caller).await?;
    let is_asked = |table: &Table<Summary>| {
        table
            .offers
            .pending()
            .is_some_and(|(by, _)| table.seat_of(caller.user.id) == Some(by.other()))
    };
    games.retain(|it| it.table.awaits(caller.user.id) || is_asked(&it.table));
    games.truncate(LISTED);
    let (mut db, server) = (club.db.slow_read().await?, caller.venue.server);
    let player =
        players::store::find(&mut db, server, caller.user.id).await?.map(|player| player.id);
    let mut open = challenge::store::open_to(&mut db, server, player).await?;
    open.retain(|&(_, channel)| can_see(channel));
    open.truncate(LISTED - games.len());
    let mut challenges = Vec::new();
    for (id, _) in open {
        challenges.extend(challenge::store::load(&mut db, id).await?);
    }
    let (is_new, mut ended) = match player {
        Some(player) => (
            !history::store::has_finished(&mut db, player).await?,
            boards::store::ended_unseen(&mut db, player, LATEST).await?,
        ),
        None => (true, Vec::new()),
    };
    drop(db);
    ended.retain(|it| it.may_come_to(caller.venue));
    ended.truncate(MOST_ENDED);
    for it in &ended {
        boards::ending_seen(club, it.table.id, caller.user.id).await?;
    }
    Ok(Lobby { games, ended, challenges, is_new })
}
