//! The sentences.

mod fairness;
mod print;
mod rules;
