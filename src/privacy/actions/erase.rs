//! Erasing a server's data.

use crate::{
    club::Club,
    common::{Caller, Error, Result, ServerId},
    jobs::{self, Job},
    outbox,
    privacy::{PrivacyMessage, store},
    servers,
};

/// The messages that it leaves without a purpose are closed, on no server's account.
pub async fn erase(club: &Club, caller: &Caller) -> Result<()> {
    let server = caller.moderated()?;
    let (turn, language) =
        (jobs::finish(club, server).await?, servers::speech(club, server).await?.language());
    let messages = store::open_messages(&mut *club.db.slow_read().await?, server).await?;
    let erased = jobs::start(club, turn, server, Job::Erase).await;
    if let Err(Error::Database(_)) = erased {
        return erased;
    }
    for some in messages.chunks(100) {
        let mut tx = club.db.begin().await?;
        for &(id, at) in some {
            let outgoing = PrivacyMessage::Erased(at, language);
            outbox::add(club, &mut tx, ServerId::NONE, id, outgoing).await?;
        }
        tx.commit().await?;
    }
    club.outbox.wake();
    erased
}
