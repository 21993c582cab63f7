//! The reasons for saying no in games against the computer.

use crate::common::refusals;

refusals! {
    pub enum ComputerRefusal {
        JustStarted,
        NoHints,
    }
}
