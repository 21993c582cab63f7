//! What a picture shows, before anything is drawn.

use super::{Labels, Name};
use crate::engine::{
    BoardKind, BySeat, Event, Game, MANDARIN, Naming, Place, Played, Position, Seat,
};

/// Everything in one picture of a board.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// The counts. In a replay, some seeds may be in the hand.
    pub position: Position,
    /// Who sits where.
    pub names: BySeat<Name>,
    /// Whose name stands out, and why.
    pub status: Status,
    /// The traces of the latest turn.
    pub marks: Marks,
    /// A few words for the bottom corner.
    pub note: Option<String>,
    /// The mover's, where the rules limit them. They stand in that corner if there is no note.
    pub moves_left: Option<usize>,
    /// Words for the other corner.
    pub caption: Option<String>,
    /// Whether a board of four rows has its reserves.
    pub(super) has_stores: bool,
    /// Words to write along each store.
    pub store_label: Option<String>,
    /// The seat whose row is nearest. North's turns the board round.
    pub bottom: Seat,
    /// How the bowls are named. Where they are numbered, the seeds lie in two columns.
    pub naming: Naming,
    /// Whether it is drawn in mirror image, with each store at its owner's left.
    pub is_clockwise: bool,
    /// The language of the picture's own words.
    pub labels: Labels,
    /// What the still picture shows in place of the board. A replay always shows the board.
    pub ending: Option<Ending>,
}

/// How the game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This seat is to move.
    ToMove(Seat),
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
    /// Where each of its moves began, in order; or where seeds go either way, each of its laps.
    pub began: Vec<Place>,
    /// Where seeds were captured, and how many.
    pub captured: Vec<(Place, u16)>,
    /// Where the last of those was lifted from, and then where each of its seeds fell.
    pub trail: Vec<Place>,
}

impl Scene {
    /// A game as it stands, with its latest turn marked.
    pub fn of(game: &Game, names: BySeat<Name>) -> Scene {
        let status = match (game.mover(), game.leader()) {
            (Some(mover), _) => Status::ToMove(mover),
            (None, Some(winner)) => Status::Won(winner),
            (None, None) => Status::Drawn,
        };
        Scene {
            position: *game.position(),
            names,
            status,
            marks: Marks::of(&game.latest_turn()),
            note: None,
            moves_left: game.moves_left().filter(|_| game.mover().is_some()),
            caption: None,
            has_stores: game.rules().has_stores(),
            store_label: None,
            bottom: Seat::South,
            naming: game.rules().naming(),
            is_clockwise: game.rules().is_clockwise(),
            labels: Labels::default(),
            ending: None,
        }
    }
}

impl Marks {
    /// The traces of a turn.
    pub fn of(turn: &[Played]) -> Marks {
        let mut began = Vec::from_iter(turn.iter().map(|played| played.mv.source(played.mover)));
        let mut trail = Vec::from_iter(began.last().copied());
        let shows_laps = turn.iter().any(|played| played.before.kind() != BoardKind::TwoRows);
        for &event in turn.last().into_iter().flat_map(|played| &played.events) {
            match event {
                Event::Dropped { into } => trail.push(into),
                Event::Lifted { from: from @ (Place::Bowl(..) | Place::Back(..)), .. }
                    if shows_laps =>
                {
                    began.extend((began != [from] || trail.len() > 2).then_some(from));
                    trail = vec![from];
                }
                Event::Taken { .. } => trail.clear(),
                _ => {}
            }
        }
        let capture = |event: &Event| match *event {
            Event::Captured { from, seeds: seeds @ 1.., .. } | Event::Taken { from, seeds } => {
                Some((from, seeds))
            }
            Event::Mandarin { from, .. } => Some((from, MANDARIN)),
            _ => None,
        };
        let mut captured = Vec::<(Place, u16)>::new();
        for (place, seeds) in turn.iter().flat_map(|played| &played.events).filter_map(capture) {
            match captured.iter_mut().find(|it| it.0 == place) {
                Some((_, before)) => *before += seeds,
                None => captured.push((place, seeds)),
            }
        }
        Marks { began, captured, trail }
    }
}

/// What an ending's picture shows that the board does not.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ending {
    /// The seeds that count for each player. Any others are said to be left on the board.
    pub scores: BySeat<i32>,
    /// Each player's points from their games together, in halves.
    pub tally: Option<BySeat<u16>>,
}

impl Ending {
    /// A game that ends as it stands, whether or not it was played out.
    pub fn of(game: &Game) -> Ending {
        Ending { scores: BySeat::from_fn(|seat| game.score(seat)), tally: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bowl_that_is_captured_twice_in_a_turn_has_one_mark_for_both() {
        let start = "0,0,0,0,0,1/50,3,0,0,0,0 0/0 south".parse().unwrap();
        let mut game = Game::from_position("nam-nam".parse().unwrap(), start).unwrap();
        game.play("A".parse().unwrap()).unwrap();
        let (marks, bowl) = (Marks::of(&game.latest_turn()), start.bowl(Seat::South, 1));
        assert_eq!(Vec::from_iter(marks.captured.iter().filter(|it| it.0 == bowl)), [&(bowl, 8)]);
    }
}
