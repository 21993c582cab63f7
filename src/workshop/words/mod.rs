//! The sentences.

mod fairness;
mod rules;
