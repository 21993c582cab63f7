#![doc = include_str!("../README.md")]

pub mod engine;
pub mod picture;
pub mod print;
pub mod records;
pub mod search;
