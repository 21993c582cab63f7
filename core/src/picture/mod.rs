//! Pictures of the board.
//!
//! ```
//! use azigo_core::{engine::{BySeat, Game, Rules}, picture::{Name, Scene}};
//!
//! let names = BySeat { south: Name::new("Ada", "ada"), north: Name::new("Obi", "obi") };
//! let png = Scene::of(&Game::new(Rules::default()), names).png();
//! assert!(png.starts_with(b"\x89PNG"));
//! ```

mod canvas;
#[allow(missing_docs, reason = "it is hidden from the documentation")]
mod chart;
#[allow(missing_docs, reason = "it is hidden from the documentation")]
mod label;
mod layout;
mod paint;
mod palette;
#[allow(missing_docs, reason = "it is hidden from the documentation")]
mod podium;
mod replay;
mod scene;
mod seeds;
mod sprite;
mod text;
mod trail;
mod wood;

#[doc(hidden)]
pub use chart::{Chart, Point};
#[doc(hidden)]
pub use label::{Label, Labels};
#[doc(hidden)]
pub use podium::Podium;
pub use scene::{Marks, Scene, Standing};
pub use text::Name;
