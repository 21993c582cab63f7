//! Why something did not happen.

use super::Refusal;
use crate::db::{self};

/// Why something did not happen. Either way, nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    #[error("the database failed: {0}")]
    Database(#[from] db::Error),
}

pub type Result<T> = std::result::Result<T, Trouble>;

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Trouble {
        Trouble::Refused(refusal)
    }
}
