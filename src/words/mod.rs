//! A [`Voice`] turns facts into sentences, which live in `locales/`. Code chooses a whole sentence
//! and gives it facts; it never joins clauses. What comes out is marked up for Discord.

pub mod advice;
pub mod learning;
pub mod puzzle;
pub mod records;
pub mod rules;
pub mod study;

pub use advice::worst_mistakes;
