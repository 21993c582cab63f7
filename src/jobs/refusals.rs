//! The reasons for saying no about long work.

use crate::common::refusals;

refusals! {
    pub enum JobRefusal {
        /// A job is stored, and the database failed part-way through it.
        Unfinished,
    }
}
