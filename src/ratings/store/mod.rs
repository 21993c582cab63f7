//! The SQL.

pub mod careers;
pub mod ladders;
pub mod live;
pub mod months;
pub mod ranks;
pub mod results;
pub mod tallies;
