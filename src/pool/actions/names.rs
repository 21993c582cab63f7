//! Whether strangers may see each other's display names.

use crate::{
    boards::{self, store::Games},
    club::Club,
    common::{Caller, Result, ServerId},
    pool::store,
    servers,
};

/// Strangers see names that people have chosen only where there is someone to report one to.
pub fn shows_names(club: &Club) -> bool {
    club.operator.contact.is_some()
}

/// The name that the caller may go by in place of a made-up one.
pub fn name_on_offer<'a>(club: &Club, caller: &'a Caller) -> Option<&'a str> {
    caller.display_name.as_deref().filter(|_| shows_names(club))
}

/// At the start, puts away any names that were stored under other settings and may not be shown.
pub async fn check_names(club: &Club) -> Result<()> {
    if shows_names(club) || !store::any_named(&mut *club.db.read().await?).await? {
        return Ok(());
    }
    let mut tx = club.db.begin().await?;
    servers::store::lock(&mut tx, ServerId::POOL).await?;
    store::drop_names(&mut tx).await?;
    boards::store::outdate(&mut tx, Games::OpenIn(ServerId::POOL), club.now()).await?;
    Ok(tx.commit().await?)
}
