//! Who may do what, and what follows.

mod erase;
mod export;
mod forget;

pub use self::{erase::*, export::*, forget::*};
