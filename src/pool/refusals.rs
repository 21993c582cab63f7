//! The reasons for saying no in the pool.

use crate::common::refusals;

refusals! {
    pub enum PoolRefusal {
        PoolDmsClosed,
        PoolOff,
        Barred,
        NotRated,
        Avoided,
        InQuickGame,
        RematchAsked,
    }
}
