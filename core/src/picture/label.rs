//! What a picture has to say. The words for it are given to the painter.

use crate::engine::{Column, Move};

/// Gives the words for each label.
pub type Labels<'a> = &'a dyn Fn(Label) -> String;

#[derive(Clone, Copy, Debug)]
pub enum Label {
    ToMove,
    Sowing,
    Won,
    Drew,

    /// A folded row goes on at this column.
    OnTo(Column),
    MovesLeft(usize),
    Move {
        number: usize,
        of: usize,
        played: Move,
    },

    CapturesNothing,
}

impl Label {
    /// For programs that use the library, which have no language files.
    pub(super) fn english(self) -> String {
        match self {
            Label::ToMove => "to move".into(),
            Label::Sowing => "sowing".into(),
            Label::Won => "won".into(),
            Label::Drew => "drew".into(),

            Label::OnTo(column) => format!("on to {column}"),
            Label::MovesLeft(1) => "last move".into(),
            Label::MovesLeft(moves) => format!("{moves} moves left"),
            Label::Move { number, of, played } => format!("Move {number} of {of}: {played}"),

            Label::CapturesNothing => "captures nothing".into(),
        }
    }
}
