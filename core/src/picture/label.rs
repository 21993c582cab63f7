//! What a picture has to say. The words for it are given to the painter.

use std::{fmt, sync::Arc};

/// Something that a picture says.
#[derive(Clone, Copy, Debug)]
pub enum Label<'a> {
    /// Beside the mover's name.
    ToMove,
    /// Beside the winner's.
    Won,
    /// Beside both names, after a draw.
    Drew,
    /// Between the halves of a folded board.
    Folded,
    /// A folded row goes on at this bowl.
    OnTo(&'a str),
    /// The mover has so many moves left.
    MovesLeft(usize),
    /// The move that a frame of a replay shows.
    Move {
        /// Counted from 1.
        number: usize,
        /// How many the replay has.
        of: usize,
        /// The move.
        played: &'a str,
    },
    /// A move that looked like a capture was not one.
    CapturesNothing,
    /// On a store, where the bowls are numbered.
    Kazan,
    /// Over an ending, with the winner's name.
    Wins(&'a str),
    /// Over an ending that has no winner.
    Draw,
    /// Over the points from a pair's games.
    Tally,
    /// So many seeds count for neither player.
    SeedsLeft(u16),
}

/// The words for each label, which are English by default.
#[derive(Clone)]
pub struct Labels(Arc<dyn Fn(Label) -> String + Send + Sync>);

impl Labels {
    /// Labels in another language.
    pub fn new(words: impl Fn(Label) -> String + Send + Sync + 'static) -> Labels {
        Labels(Arc::new(words))
    }

    pub(super) fn say(&self, label: Label) -> String {
        self.0(label)
    }
}

impl Default for Labels {
    fn default() -> Labels {
        Labels::new(|label| match label {
            Label::ToMove => "to move".into(),
            Label::Won => "won".into(),
            Label::Drew => "drew".into(),
            Label::Folded => "two rows, cut in half".into(),
            Label::OnTo(column) => format!("on to {column}"),
            Label::MovesLeft(1) => "last move".into(),
            Label::MovesLeft(moves) => format!("{moves} moves left"),
            Label::Move { number, of, played } => format!("Move {number} of {of}: {played}"),
            Label::CapturesNothing => "captures nothing".into(),
            Label::Kazan => "kazan".into(),
            Label::Wins(name) => format!("{name} wins"),
            Label::Draw => "A draw".into(),
            Label::Tally => "score in games".into(),
            Label::SeedsLeft(1) => "1 seed left on the board".into(),
            Label::SeedsLeft(seeds) => format!("{seeds} seeds left on the board"),
        })
    }
}

impl fmt::Debug for Labels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Labels").finish_non_exhaustive()
    }
}
