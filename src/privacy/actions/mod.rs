//! Who may do what, and what follows.

mod departures;
mod erase;
mod export;
mod forget;

pub use self::{departures::*, erase::*, export::*, forget::*};
