//! A server's time zone and its language, which is remembered so that a move needs no read for it.

use crate::{
    club::Club,
    common::{Result, ServerId, Speech, Zone},
    servers::store,
};

pub async fn speech(club: &Club, server: ServerId) -> Result<Speech> {
    if let Some(known) = club.server_languages.get(&server) {
        return Ok(*known);
    }
    let stored = store::speech(&mut *club.db.read().await?, server).await?;
    Ok(*club.server_languages.entry(server).or_insert(stored))
}

pub async fn zone(club: &Club, server: ServerId) -> Result<Zone> {
    Ok(store::zone(&mut *club.db.read().await?, server).await?)
}
