//! The reasons for saying no about ratings.

use crate::common::refusals;

refusals! {
    pub enum RatingRefusal {
        NobodyRanked,
        NoSuchSeason,
    }
}
