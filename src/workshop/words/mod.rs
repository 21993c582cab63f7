//! The sentences.

mod fairness;
mod rules;
mod settings;
