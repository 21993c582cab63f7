//! Identifiers. Ours are random and never reused; the rest are Discord's.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    /// A challenge, and then the game that it becomes.
    GameId,
    /// One person in one server. It outlives the link to their account.
    PlayerId,
    UserId,
    ServerId,
    ChannelId,
    /// Later messages have higher ids.
    MessageId
}

impl ServerId {
    /// Direct messages and group chats.
    pub const NONE: ServerId = ServerId(0);

    /// The shard, out of `total`, that hears from this server.
    pub fn shard(self, total: u32) -> u32 {
        (self.0 >> 22).rem_euclid(total.into()) as u32
    }
}
