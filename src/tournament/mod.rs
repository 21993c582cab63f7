//! Swiss tournaments, which run themselves.

pub mod delivery;
