//! Forget me.

use crate::{
    challenge::{self, Closure, MOST_GAMES},
    club::Club,
    common::{Error, HOUR, PlayerId, Result, ServerId, UserId},
    db,
    game::{self, Ending, GameAction, Reason, Table},
    history,
    outbox::{self, Outgoing},
    players, pool,
    puzzle::store::attempts,
    ratings::store::{live, tallies},
    servers, study, tournament,
};

/// Resigns a person's games, then cuts the link between their account and their player rows.
/// The rows stay, nameless, so that their opponents' records are whole. The link goes last, with
/// all else that names them, so a try that fails can be made again. Returns how many it resigned,
/// or `None` if they were not known.
pub async fn forget(club: &Club, user: UserId) -> Result<Option<usize>> {
    let mut resigned = 0;
    loop {
        let rows = players::store::everywhere(&mut *club.db.read().await?, user).await?;
        let players: Vec<_> = rows.iter().map(|(server, player)| (*server, player.id)).collect();
        resigned += resign_all(club, &players).await?;
        if cut_links(club, user, &players).await? {
            club.outbox.wake();
            club.own_languages.remove(&user);
            club.db.scrub().await;
            return Ok((!players.is_empty()).then_some(resigned));
        }
    }
}

/// Returns `false`, and changes nothing, if a challenge has become a game meanwhile.
async fn cut_links(club: &Club, user: UserId, players: &[(ServerId, PlayerId)]) -> Result<bool> {
    let mut tx = club.db.begin().await?;
    for &(server, player) in players {
        servers::store::lock(&mut tx, server).await?;
        if !game::store::open_ids(&mut tx, player).await?.is_empty() {
            return Ok(false);
        }
        for challenge in challenge::store::involving(&mut tx, player).await? {
            challenge::store::delete(&mut tx, challenge.id).await?;
            challenge::owe_closing(club, &mut tx, &challenge, Closure::Forgotten).await?;
        }
        redraw_without_name(club, &mut tx, player).await?;
        game::store::forget_private_channels(&mut tx, player).await?;
        tallies::keep(&mut tx, server, player, user, club.now()).await?;
        tournament::leave_all(club, &mut tx, server, player).await?;
        study::store::forget(&mut tx, player).await?;
        attempts::forget(&mut tx, player).await?;
        pool::store::forget(&mut tx, player).await?;
        players::store::forget(&mut tx, player).await?;
        live::outdate(&mut tx, server).await?;
    }
    tx.commit().await?;
    Ok(true)
}

/// Owes the boards of the games resigned or left in the past hour, which an earlier try may have made.
async fn redraw_without_name(club: &Club, db: &mut db::Connection, player: PlayerId) -> Result<()> {
    let now = club.now();
    let is_fresh = |ending: Ending| {
        matches!(ending.reason, Reason::Resigned | Reason::Left) && now - ending.at < HOUR
    };
    let tables = history::store::finished(db, player, 0, MOST_GAMES).await?;
    for table in tables.iter().filter(|table| table.ending.is_some_and(is_fresh)) {
        match table.post().filter(|_| table.server == ServerId::NONE) {
            Some(post) => {
                outbox::add(club, db, table.server, table.id, Outgoing::LastBoard(post.editable()))
                    .await?;
            }
            None => outbox::store::owe_board(db, table.id, now).await?,
        }
    }
    Ok(())
}

async fn resign_all(club: &Club, players: &[(ServerId, PlayerId)]) -> Result<usize> {
    let mut ended = 0;
    for &(_, player) in players {
        let games = game::store::open_ids(&mut *club.db.read().await?, player).await?;
        for id in games {
            let resign = |table: &mut Table, now| {
                let seat = table.seat_of_player(player).filter(|_| table.ending.is_none());
                seat.map_or(Ok(()), |seat| {
                    (table.whereabouts.seen[seat], table.own_boards[seat]) = (now, None);
                    table.act(
                        seat,
                        if table.may_leave(seat) {
                            GameAction::LeaveMatch
                        } else {
                            GameAction::Resign
                        },
                        now,
                    )
                })
            };
            match game::change(club, id, resign).await {
                Ok(_) => ended += 1,
                // It is damaged or erased, and so is open no longer.
                Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
    }
    Ok(ended)
}
