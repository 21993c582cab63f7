//! From which side a board is drawn, and in which style.

use crate::{
    engine::Seat,
    game::{Board, Table},
    players::Preferences,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    /// The seat that has the board to itself.
    pub own: Option<Seat>,
    /// The seat whose row is drawn at the bottom.
    pub bottom: Seat,
    pub text_board: bool,
    pub data_saver: bool,
    /// Whether the picture, once it has arrived, is replaced by the latest turn in motion.
    pub moves: bool,
}

impl Table {
    /// A board follows the preferences of those who read it. The shared one is read by whoever has
    /// none of their own.
    pub fn viewpoint(&self, board: Board) -> Viewpoint {
        let own = if let Board::Own(seat) = board { Some(seat) } else { None };
        let reads = |&seat: &Seat| own.map_or(!self.has_own_board(seat), |own| own == seat);
        let readers = Vec::from_iter(
            Seat::BOTH.into_iter().filter(reads).filter_map(|seat| self.player(seat)),
        );
        let any = |wants: fn(Preferences) -> bool| readers.iter().any(|it| wants(it.preferences));
        let side = match self.computer() {
            Some(_) => Seat::BOTH.into_iter().find(|&seat| self.player(seat).is_some()),
            None => self.mover().filter(|_| any(|it| it.turn_board)),
        };
        let called = self.whereabouts.called_on.map(|(seat, _)| seat);
        Viewpoint {
            own,
            bottom: side.or(own).or(called).or(self.whereabouts.bottom).unwrap_or(Seat::South),
            text_board: any(|it| it.text_board),
            data_saver: any(|it| it.data_saver),
            moves: any(|it| it.moving_board)
                && !any(|it| it.data_saver)
                && self.terms.pace.increment().is_none(),
        }
    }
}
