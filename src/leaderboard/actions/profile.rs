//! Reading a profile.

use crate::{
    buttons::Period,
    club::Club,
    common::{PlayerId, Result, ServerId, UserId},
    engine::Preset,
    leaderboard, players,
    ratings::{Career, Ranking, store::careers},
};

pub struct Profile {
    /// Their row, if they have played here.
    pub player: Option<PlayerId>,
    pub career: Career,
    /// Their line on the leaderboard, unless they have none or have been idle.
    pub line: Option<Ranking>,
}

/// In one game, or in all.
pub async fn profile(
    club: &Club,
    server: ServerId,
    asker: UserId,
    user: UserId,
    game: Option<Preset>,
) -> Result<Profile> {
    let Some(player) = players::find_in(club, server, asker, user).await? else {
        return Ok(Profile { player: None, career: Career::default(), line: None });
    };
    let asker = players::find_in(club, server, asker, asker).await?.map(|asker| asker.id);
    let table = leaderboard::ranked(club, server, Some(user), game, Period::Current, 0).await?;
    let mut db = club.db.slow_read().await?;
    let encounters = careers::encounters(&mut db, player.id, table.current_season).await?;
    Ok(Profile {
        player: Some(player.id),
        career: Career::of(encounters, game, asker),
        line: table.own,
    })
}
