//! Reading stored tables.

use crate::{
    club::Club,
    common::{GameId, Result, ServerId, Time},
    db::{self, Connection, write_alone},
    game::{GameRefusal, Pair, Table, store},
    players::Player,
    ratings::store::tallies,
};

/// The stored table, for reading only.
pub async fn table(club: &Club, id: GameId) -> Result<Table> {
    let loaded = store::load(&mut *club.db.read().await?, id).await;
    intact(club, id, loaded).await
}

/// What was loaded for a game. One that no longer replays is stopped.
pub async fn intact<T>(club: &Club, id: GameId, loaded: db::Result<Option<T>>) -> Result<T> {
    if let Some(error) = loaded.as_ref().err().filter(|error| db::is_damage(error)) {
        tracing::error!(game = id.0, %error, "a stored game is damaged, and has been stopped");
        write_alone!(club, store::write_off(id, club.now())).await?;
        return Err(GameRefusal::Damaged.into());
    }
    Ok(loaded?.ok_or(GameRefusal::NoSuchGame)?)
}

pub async fn finished(club: &Club, id: GameId) -> Result<Table> {
    Ok(Some(table(club, id).await?)
        .filter(|table| table.ending.is_some())
        .ok_or(GameRefusal::GameNotOver)?)
}

/// What two players' earlier games mean for their next, those from before a Forget me included.
pub async fn pair(
    db: &mut Connection,
    server: ServerId,
    [one, other]: [&Player; 2],
    now: Time,
) -> Result<Pair> {
    let mut pair = store::pair(db, one.id, other.id, now).await?;
    if let Some((one, other)) = one.user.as_ref().zip(other.user.as_ref()) {
        pair.games_today += tallies::today(db, server, [one.id, other.id], now).await?;
    }
    Ok(pair)
}
