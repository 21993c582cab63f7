//! Channels, and what may be done in them.

pub const VIEW: u64 = 1 << 10;
pub const SEND: u64 = 1 << 11;
pub const ATTACH: u64 = 1 << 15;
pub const MENTION_EVERYONE: u64 = 1 << 17;
pub const CREATE_THREADS: u64 = 1 << 35;
pub const SEND_IN_THREADS: u64 = 1 << 38;
pub const EXTERNAL_APPS: u64 = 1 << 50;
pub const MANAGE_SERVER: u64 = 1 << 5;

/// Direct messages have channels from here up.
const DMS: u64 = 1 << 32;

/// A channel, and the bot's place in it.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub server: Option<u64>,
    pub channel: u64,
    pub is_thread: bool,
    /// A private thread, which the bot is not a member of.
    pub is_private: bool,
    /// Whether the server has added the bot. If not, it runs on a person's own install.
    pub has_bot: bool,
    /// Or else the server has installed the commands alone.
    pub has_commands: bool,
    pub bot_permissions: u64,
}

impl Room {
    pub const GENERAL: Room = Room {
        server: Some(8 << 22),
        channel: 500,
        is_thread: false,
        is_private: false,
        has_bot: true,
        has_commands: false,
        bot_permissions: VIEW | SEND | SEND_IN_THREADS | ATTACH,
    };
    pub const OTHER_CHANNEL: Room = Room { channel: 501, ..Room::GENERAL };
    pub const WITH_THREADS: Room = Room {
        channel: 507,
        bot_permissions: Room::GENERAL.bot_permissions | CREATE_THREADS,
        ..Room::GENERAL
    };
    /// The bot may ping any role here.
    pub const ANNOUNCEMENTS: Room = Room {
        channel: 508,
        bot_permissions: Room::GENERAL.bot_permissions | MENTION_EVERYONE,
        ..Room::GENERAL
    };
    pub const THREAD: Room = Room { channel: 502, is_thread: true, ..Room::GENERAL };
    pub const PRIVATE_THREAD: Room = Room { channel: 506, is_private: true, ..Room::THREAD };
    pub const READ_ONLY: Room = Room { channel: 503, bot_permissions: VIEW, ..Room::GENERAL };
    pub const UNSEEN: Room = Room { channel: 504, bot_permissions: SEND, ..Room::GENERAL };
    pub const NO_FILES: Room = Room { channel: 505, bot_permissions: VIEW | SEND, ..Room::GENERAL };
    /// On shard 1 of 2.
    pub const OTHER_SERVER: Room = Room { server: Some(9 << 22), channel: 600, ..Room::GENERAL };
    pub const WITHOUT_BOT: Room = Room {
        server: Some(10 << 22),
        channel: 700,
        has_bot: false,
        has_commands: false,
        bot_permissions: 0,
        is_thread: false,
        is_private: false,
    };
    pub const COMMANDS_ONLY: Room = Room {
        server: Some(12 << 22),
        channel: 900,
        has_commands: true,
        bot_permissions: ATTACH,
        ..Room::WITHOUT_BOT
    };
    pub const GROUP_CHAT: Room = Room { server: None, channel: 800, ..Room::WITHOUT_BOT };

    /// Someone's direct messages with the bot.
    pub fn dm(user: u64) -> Room {
        Room { server: None, channel: DMS + user, ..Room::GENERAL }
    }

    pub fn dm_with(self) -> Option<u64> {
        (self.server.is_none() && self.has_bot).then(|| self.channel - DMS)
    }

    pub fn bot_may_post(self) -> bool {
        self.bot_may(VIEW | if self.is_thread { SEND_IN_THREADS } else { SEND })
    }

    pub fn bot_may(self, permissions: u64) -> bool {
        self.bot_permissions & permissions == permissions
    }
}

/// Roles with even ids may be mentioned by anyone.
pub fn is_mentionable(role: u64) -> bool {
    role.is_multiple_of(2)
}
