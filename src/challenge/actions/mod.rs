//! Who may do what, and what follows.

mod answer;
mod make;
mod rematch;

pub use self::{answer::*, make::*, rematch::*};
