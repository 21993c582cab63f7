//! What is waiting for someone who comes to play.

use crate::{
    challenge::{self, Challenge},
    club::Club,
    common::{Caller, ChannelId, Result},
    game::{self, Table},
    history, players,
};

/// As many as one menu can list.
const LISTED: usize = 25;

pub struct Lobby {
    /// Their games in which it is their move.
    pub games: Vec<Table>,
    pub challenges: Vec<Challenge>,
    /// Whether they have yet to finish a game here.
    pub is_new: bool,
}

pub async fn waiting_for(
    club: &Club,
    caller: &Caller,
    can_see: impl Fn(ChannelId) -> bool,
) -> Result<Lobby> {
    let mut games = game::open_games(club, caller).await?;
    games.retain(|table| table.awaits(caller.user.id));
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
    let is_new = match player {
        Some(player) => history::store::count_finished(&mut db, player).await? == 0,
        None => true,
    };
    Ok(Lobby { games, challenges, is_new })
}
