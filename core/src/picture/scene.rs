//! What a picture shows, before anything is drawn.

use super::{Label, Labels, Name};
use crate::engine::{BySeat, Event, Game, Place, Played, Position, Seat};

/// Everything in one picture of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// The counts. In a replay, some seeds may be in the hand.
    pub position: Position,
    /// Who sits where.
    pub names: BySeat<Name>,
    /// Whose name stands out, and why.
    pub standing: Standing,
    /// The traces of the latest turn.
    pub marks: Marks,
    /// A few words for the bottom corner, such as the moves left.
    pub note: String,
    /// Words for the other corner.
    pub caption: Option<String>,
    /// Words to write along each store.
    pub store_label: Option<String>,
    /// The seat whose row is nearest. North's turns the board round.
    pub bottom: Seat,
    /// Whether each bowl's number, from its owner's left, stands beside its letter.
    pub numbered: bool,
}

/// How the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// This seat is to move.
    ToMove(Seat),
    /// This seat is part-way through a move.
    Sowing(Seat),
    /// This seat has won.
    Won(Seat),
    /// The game was drawn.
    Drawn,
    /// The game stopped without a result.
    Stopped,
}

/// The traces that a turn leaves on the picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Marks {
    /// Where each of its moves began, in order.
    pub began: Vec<Place>,
    /// Where the last seed fell.
    pub ended: Option<Place>,
    /// Where seeds were captured.
    pub captured: Vec<Place>,
    /// What each place gained, or lost to a capture or the sweep. Only captures are drawn.
    pub changes: Vec<(Place, i32)>,
    /// Where the last move was lifted from, and then where each of its seeds fell.
    pub trail: Vec<Place>,
}

impl Scene {
    /// A game as it stands, with its latest turn marked.
    pub fn of(game: &Game, names: BySeat<Name>) -> Scene {
        Scene::labelled(game, names, &Label::english)
    }

    #[doc(hidden)]
    pub fn labelled(game: &Game, names: BySeat<Name>, labels: Labels) -> Scene {
        let standing = match (game.mover(), game.leader()) {
            (Some(mover), _) => Standing::ToMove(mover),
            (None, Some(winner)) => Standing::Won(winner),
            (None, None) => Standing::Drawn,
        };
        let moves_left = game.moves_left().filter(|_| game.mover().is_some());
        let note = moves_left.map(Label::MovesLeft).map(labels).unwrap_or_default();
        let marks = Marks::of(&game.latest_turn(), game.position());
        Scene {
            position: *game.position(),
            names,
            standing,
            marks,
            note,
            caption: None,
            store_label: None,
            bottom: Seat::South,
            numbered: game.rules().numbers_bowls(),
        }
    }
}

impl Marks {
    /// The traces of `turn`, which led to `after`.
    pub fn of(turn: &[Played], after: &Position) -> Marks {
        let mut marks = Marks::default();
        let Some(first) = turn.first() else { return marks };
        marks.began = turn.iter().map(|played| played.mv.source(played.mover)).collect();
        marks.ended = turn.last().and_then(Played::last_drop);
        let drop =
            |event: &Event| if let Event::Dropped { into } = *event { Some(into) } else { None };
        let drops = turn.last().into_iter().flat_map(|played| &played.events).filter_map(drop);
        marks.trail = marks.began.last().copied().into_iter().chain(drops).collect();
        let mut taken = Vec::new();
        for &event in turn.iter().flat_map(|played| &played.events) {
            match event {
                Event::Captured { from, seeds: seeds @ 1.., .. } => {
                    marks.captured.push(from);
                    taken.push((from, -i32::from(seeds)));
                }
                Event::Swept { from, seeds, .. } => taken.push((from, -i32::from(seeds))),
                _ => {}
            }
        }
        let gains = after
            .places()
            .map(|place| (place, i32::from(after[place]) - i32::from(first.before[place])));
        marks.changes = gains.filter(|&(_, gain)| gain > 0).chain(taken).collect();
        marks
    }
}
