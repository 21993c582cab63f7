//! The sentences.

mod board;
mod records;
mod review;
