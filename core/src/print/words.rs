//! What a printout has to say. The words for it come from its maker.

use crate::engine::Seat;

/// Some of the text on the page of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Paragraph {
    /// In the usual type.
    Plain(String),
    /// The same, after the next number.
    Step(String),
    /// In small type.
    Note(String),
}

/// Something that is said on the board, or about its sheets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// In front of a player.
    Side(Seat),
    /// Beside each store.
    Store,
    /// At the foot of a sheet, where there are several.
    Sheet {
        /// Counted from 1.
        number: usize,
        /// How many the board has.
        of: usize,
    },
    /// On the strip that is cut off, before the rest is taped to the sheet with this number.
    TapeTo(usize),
    /// On the strip that the sheet with this number covers.
    CoveredBy(usize),
    /// After the rules: how several sheets become one board.
    Joining,
}
