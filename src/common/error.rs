//! Why something did not happen.

use std::any::Any;

use super::Why;

/// Why something did not happen. Either way, nothing has changed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Box<dyn Why>),
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// Its reason, if it is a refusal of this kind.
    pub fn why<T: Why>(&self) -> Option<&T> {
        let Error::Refused(why) = self else { return None };
        <dyn Any>::downcast_ref(&**why)
    }

    pub fn is<T: Why + PartialEq>(&self, why: T) -> bool {
        self.why() == Some(&why)
    }
}

impl<T: Why> From<T> for Error {
    fn from(why: T) -> Error {
        Error::Refused(Box::new(why))
    }
}
