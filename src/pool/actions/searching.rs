//! Joining the pool, and starting and stopping a search.

use crate::{
    boards,
    buttons::Wanted,
    club::Club,
    common::{Caller, PlayerId, Result, ServerId, UserId, new_id},
    game::{self, GameRefusal, Table},
    history,
    players::{self, Consent, Preferences},
    pool::{self, JUDGED, PoolRefusal, Search, delay, known_as, store},
    ratings::store::{ladders, results::Season},
    servers,
};

/// How someone stands in the pool.
pub enum Standing {
    Idle,
    Waiting(Search),
    Paired(Box<Table>),
}

pub async fn search_of(club: &Club, player: PlayerId) -> Result<Option<Search>> {
    Ok(store::load(&mut *club.db.read().await?, player).await?)
}

pub async fn check_welcome(club: &Club, user: UserId) -> Result<()> {
    if !club.operator.has_pool {
        return Err(PoolRefusal::PoolOff.into());
    }
    let is_barred = players::store::is_barred(&mut *club.db.read().await?, user.into()).await?;
    if is_barred { Err(PoolRefusal::Barred.into()) } else { Ok(()) }
}

/// Stores how the caller is known to strangers, and where their boards go. Returns whether they
/// are new to the pool.
pub async fn join(club: &Club, caller: &Caller, consent: Consent) -> Result<bool> {
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, ServerId::POOL).await?;
    let known = players::store::find(&mut tx, ServerId::POOL, caller.user.id).await?;
    let id = known.as_ref().map_or_else(|| PlayerId(new_id()), |player| player.id);
    let name = pool::name_on_offer(club, caller).filter(|_| !consent.is_anonymous);
    let user = known_as(caller.user.id, id, name);
    let mut player = players::store::enrol(&mut tx, ServerId::POOL, &user, id).await?;
    player.preferences.pool = Some(consent);
    if known.as_ref() != Some(&player) {
        let agree = |own: &mut Preferences| own.pool = Some(consent);
        boards::change_preferences(club, &mut tx, ServerId::POOL, &user, agree).await?;
    }
    tx.commit().await?;
    Ok(known.is_none())
}

/// Starts a search, in place of any other, or with nothing `wanted` goes on with the one that there
/// is. Either shows that its player is there.
pub async fn search(club: &Club, user: UserId, wanted: Option<Wanted>) -> Result<Standing> {
    let (mut tx, now) = (club.db.begin().await?, club.now());
    let season = servers::store::lock(&mut tx, ServerId::POOL).await?;
    let Some(player) = players::store::find(&mut tx, ServerId::POOL, user).await? else {
        return Ok(Standing::Idle);
    };
    let running = store::load(&mut tx, player.id).await?;
    let search =
        match (running.filter(|it| wanted.is_none_or(|wanted| wanted == it.wanted)), wanted) {
            (Some(running), _) => {
                Search { seen_at: now, is_ready: true, answer_by: None, ..running }
            }
            (None, None) => return Ok(Standing::Idle),
            (None, Some(wanted)) => {
                if pool::is_busy(&mut tx, player.id, wanted).await? {
                    return Err(PoolRefusal::InQuickGame.into());
                }
                game::check_room(&mut tx, &player, GameRefusal::TooManyGames).await?;
                store::delete(&mut tx, player.id).await?;
                let season = Season { server: ServerId::POOL, number: season };
                let rating = ladders::rating(&mut tx, season, Some(wanted.0), player.id).await?;
                let latest = history::store::finished(&mut tx, player.id, 0, JUDGED.0).await?;
                Search {
                    player: player.id,
                    account: user.into(),
                    wanted,
                    rating: rating.unwrap_or_default().rating.rating,
                    opens_at: now + delay(player.id, &latest, now),
                    seen_at: now,
                    partner: None,
                    is_ready: true,
                    answer_by: None,
                    due_at: now,
                }
            }
        };
    let standing = pool::advance(club, &mut tx, search).await?;
    tx.commit().await?;
    club.outbox.wake();
    Ok(standing)
}

/// Stops a search, unless one on other terms has taken its place.
pub async fn stop(club: &Club, player: PlayerId, wanted: Wanted) -> Result<()> {
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, ServerId::POOL).await?;
    if store::load(&mut tx, player).await?.is_some_and(|it| it.wanted == wanted) {
        store::delete(&mut tx, player).await?;
    }
    Ok(tx.commit().await?)
}
