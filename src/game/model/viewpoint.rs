//! From which side a board is drawn, and in which style.

use crate::{engine::Seat, game::Table, players::Preferences};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    /// The seat whose row is drawn at the bottom.
    pub bottom: Seat,
    pub text_board: bool,
    pub data_saver: bool,
}

impl Table {
    /// Both players see the shared board, so it follows the preferences of either.
    pub fn viewpoint(&self) -> Viewpoint {
        let readers = Vec::from_iter(
            Seat::BOTH.into_iter().filter_map(|seat| Some(self.player(seat)?.preferences)),
        );
        let any = |wants: fn(&Preferences) -> bool| readers.iter().any(wants);
        let side = match self.computer() {
            Some(_) => Seat::BOTH.into_iter().find(|&seat| self.player(seat).is_some()),
            None => self
                .mover()
                .filter(|_| any(|it| it.turn_board))
                .or(self.whereabouts.called_on.map(|(seat, _)| seat)),
        };
        Viewpoint {
            bottom: side.unwrap_or(Seat::South),
            text_board: any(|it| it.text_board),
            data_saver: any(|it| it.data_saver),
        }
    }
}
