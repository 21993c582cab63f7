//! The pool's own tables. Whatever writes a search first locks the pool's row.

mod accounts;
mod names;
mod panels;
mod searches;

pub use self::{accounts::*, names::*, panels::*, searches::*};
