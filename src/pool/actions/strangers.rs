//! What two people from the pool can do about each other.

use crate::{
    boards::{self, Showing, store::Games},
    club::Club,
    common::{GameId, Result, ServerId, UserId},
    db::{self, Connection},
    engine::Seat,
    game::{self, GameRefusal, Origin, Prompt, Table},
    players::{self, Player},
    pool::{self, PoolMessage, PoolRefusal, TO_ANSWER, store},
    servers,
};

/// A game from the pool, with the caller's seat.
pub async fn own_game(club: &Club, user: UserId, id: GameId) -> Result<(Table, Seat)> {
    let table = game::table(club, id).await?;
    let seat = table
        .seat_of(user)
        .filter(|_| table.origin == Origin::Pool)
        .ok_or(GameRefusal::Spectator)?;
    Ok((table, seat))
}

/// A seat's player and their account, and then the other's.
fn both(table: &Table, seat: Seat) -> Result<[(&Player, UserId); 2]> {
    let known = |seat| table.player(seat).zip(table.account(seat));
    Ok(known(seat).zip(known(seat.other())).ok_or(GameRefusal::OpponentGone)?.into())
}

/// Keeps a seat's player from ever meeting the other again, although that one may be forgotten.
pub async fn avoid(club: &Club, table: &Table, seat: Seat) -> Result<()> {
    let (own, other) =
        table.player(seat).zip(table.player(seat.other())).ok_or(GameRefusal::Damaged)?;
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, ServerId::POOL).await?;
    let account = store::account_of(&mut tx, other).await?.ok_or(GameRefusal::OpponentGone)?;
    store::avoid(&mut tx, own.id, account).await?;
    Ok(tx.commit().await?)
}

/// Avoids the other player, and hides their name from this one. Returns them as they now are.
pub async fn report(club: &Club, table: &Table, seat: Seat) -> Result<Player> {
    avoid(club, table, seat).await?;
    let (own, other) =
        table.player(seat).zip(table.player(seat.other())).ok_or(GameRefusal::Damaged)?;
    let reporter = table.account(seat).ok_or(GameRefusal::Spectator)?;
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, ServerId::POOL).await?;
    players::store::set_hidden(&mut tx, other.id, reporter.into(), true).await?;
    for id in game::store::between(&mut tx, own.id, other.id).await? {
        boards::store::outdate(&mut tx, Games::One(id), club.now()).await?;
    }
    tx.commit().await?;
    club.outbox.wake();
    players::load(club, other.id).await
}

/// Whether a seat must get no offer from the other. It is made like any other and not delivered,
/// so that nobody learns that they are avoided.
pub async fn is_shielded(db: &mut Connection, table: &Table, seat: Seat) -> db::Result<bool> {
    let Ok([(own, own_account), (_, other)]) = both(table, seat) else { return Ok(false) };
    Ok(store::avoided(db, own.id).await?.contains(&other.into())
        || players::store::is_barred(db, own_account.into()).await?)
}

/// Offers a rematch, or begins the one that the other player has offered.
pub async fn rematch(club: &Club, table: &Table, seat: Seat) -> Result<Option<Table>> {
    let ([(own, own_account), (other, other_account)], now) = (both(table, seat)?, club.now());
    pool::check_welcome(club, own_account).await?;
    let wanted = (table.terms.rules.preset().ok_or(GameRefusal::Damaged)?, table.terms.pace);
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, ServerId::POOL).await?;
    Prompt::Rematch(table.id).check_unused(&mut tx).await?;
    if store::avoided(&mut tx, own.id).await?.contains(&other_account.into()) {
        return Err(PoolRefusal::Avoided.into());
    }
    if pool::is_busy(&mut tx, own.id, wanted).await? {
        return Err(PoolRefusal::InQuickGame.into());
    }
    if table.offers.rematch[seat.other()] > Some(now)
        && !pool::is_busy(&mut tx, other.id, wanted).await?
        && !is_shielded(&mut tx, table, seat.other()).await?
    {
        game::check_room(&mut tx, own, GameRefusal::TooManyGames).await?;
        game::check_room(&mut tx, other, GameRefusal::ChallengerTooBusy).await?;
        let begun = pool::begin(club, &mut tx, [own, other], wanted, Some((table, seat))).await?;
        tx.commit().await?;
        club.outbox.wake();
        return Ok(Some(begun));
    }
    drop(tx);
    let offer = |Showing { table, outgoing, .. }: &mut Showing, now| {
        // A quick game must not begin for someone who has walked away.
        let pace = table.terms.pace;
        let lapses_at = now + if pace.is_quick() { TO_ANSWER } else { pace.challenge_life() };
        outgoing.push(PoolMessage::Rematch { player: other.id }.into());
        table.offers.rematch[seat]
            .replace(lapses_at)
            .map_or(Ok(()), |_| Err(PoolRefusal::RematchAsked.into()))
    };
    boards::change_unseen(club, table.id, offer).await.map(|_| None)
}
