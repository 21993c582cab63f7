//! What the operator can do about an account.

use std::collections::HashMap;

use crate::{
    boards::{self, store::Games},
    buttons::Voiding,
    common::{ServerId, Time, UserId},
    db::{self, Connection},
    jobs::{self, Job},
    players::{self, AccountHash, Player},
    pool::{known_as, store},
    ratings::store::results,
    servers,
};

/// Someone to bar, who may be known only by a hash.
#[derive(Clone, Copy)]
pub struct Account {
    hash: AccountHash,
    user: Option<UserId>,
}

impl From<UserId> for Account {
    fn from(user: UserId) -> Account {
        Account { hash: user.into(), user: Some(user) }
    }
}

/// Matches hashes with those who are in the pool now. This reads all of them.
pub async fn accounts(db: &mut Connection, hashes: &[AccountHash]) -> db::Result<Vec<Account>> {
    let members = store::members(db).await?.into_iter().map(|user| (user.into(), user));
    let members: HashMap<AccountHash, UserId> = members.collect();
    Ok(hashes.iter().map(|&hash| Account { hash, user: members.get(&hash).copied() }).collect())
}

/// Keeps an account out of the pool and its table, or lets it back. Returns whether that is news.
pub async fn bar(
    db: &mut Connection,
    account: Account,
    is_barred: bool,
    now: Time,
) -> db::Result<bool> {
    servers::store::lock(db, ServerId::POOL).await?;
    if let Some(user) = account.user.filter(|_| is_barred)
        && let Some(Player { id, .. }) = players::store::find(db, ServerId::POOL, user).await?
    {
        store::delete(db, id).await?;
        players::store::rename(db, id, &known_as(user, id, None)).await?;
        players::store::unrank(db, ServerId::POOL, id).await?;
        boards::store::outdate(db, Games::AllOf(id), now).await?;
    }
    store::set_barred(db, account.hash, is_barred).await
}

/// Has the bot void an account's results so far, those from before a Forget me included. Returns
/// how many there are.
pub async fn void(db: &mut Connection, account: Account) -> db::Result<i64> {
    servers::store::lock(db, ServerId::POOL).await?;
    let mut rows = store::departed(db, account.hash).await?;
    if let Some(user) = account.user {
        rows.extend(players::store::find(db, ServerId::POOL, user).await?.map(|it| it.id));
    }
    // This may run on a machine whose clock is behind the bot's.
    let Some(until) = results::latest(db, ServerId::POOL).await? else { return Ok(0) };
    let mut voided = 0;
    for voiding in rows.into_iter().map(Voiding::AllOf) {
        let (seasons, counts): (Vec<_>, Vec<i64>) =
            results::covered(db, ServerId::POOL, voiding).await?.into_iter().unzip();
        if !seasons.is_empty() {
            jobs::add(db, ServerId::POOL, Job::Void { voiding, until, seasons }).await?;
        }
        voided += counts.into_iter().sum::<i64>();
    }
    Ok(voided)
}
