//! Servers that have removed the bot. One is erased in time, but only if the gateway has shown it to
//! have this application's bot, and then not. Any doubt keeps the data.

use std::collections::HashSet;

use crate::{
    club::Club,
    common::{ApplicationId, Result, ServerId, Shard, Span, Time},
    db::write_alone,
    jobs::{self, Job},
    servers,
};

/// What Discord has said of one shard's servers, in its current session.
#[derive(Clone)]
pub struct Membership {
    pub application: ApplicationId,
    /// Those that have its bot, whether or not they are having an outage.
    pub present: HashSet<ServerId>,
}

/// Stores who has come or gone, and sets about erasing those gone for `grace` by `contact`. The
/// clock may have jumped since then, and only the next heartbeat corrects for that.
/// Returns the servers that are now stored as having the bot.
pub async fn check_membership(
    club: &Club,
    shard: Shard,
    membership: &Membership,
    grace: Option<Span>,
    contact: Time,
) -> Result<HashSet<ServerId>> {
    let servers = servers::store::memberships(&mut *club.db.slow_read().await?, shard).await?;
    let (mut stored, ours) = (HashSet::new(), Some(membership.application));
    for (server, application, left_at) in servers {
        if membership.present.contains(&server) {
            if (application, left_at) != (ours, None) {
                store_member(club, server, ours).await?;
            }
            stored.insert(server);
        } else if application == ours {
            match left_at {
                None => write_alone!(club, servers::store::set_left(server, club.now())).await?,
                Some(at) if grace.is_some_and(|grace| contact - at >= grace) => {
                    tracing::info!(server = server.0, "erasing a server that removed the bot");
                    write_alone!(club, jobs::store::insert(server, &Job::Erase)).await?;
                }
                Some(_) => {}
            }
        }
    }
    Ok(stored)
}

/// Stores whose bot a server has, if the server has any data. Returns whether it has.
pub async fn store_member(
    club: &Club,
    server: ServerId,
    application: Option<ApplicationId>,
) -> Result<bool> {
    write_alone!(club, servers::store::set_member(server, application)).await
}
