//! People: their names, settings and languages.

mod actions;
