//! The reasons for saying no to a moderator.

use crate::common::refusals;

refusals! {
    pub enum ModerationRefusal {
        NothingToVoid,
    }
}
