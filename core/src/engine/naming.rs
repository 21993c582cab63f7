//! What a game's own players call its bowls.

use super::{Column, Move, Position, Preset, Rules, Seat};

/// A way of naming bowls. Stored moves and positions always go by column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Naming {
    /// A letter for each column, the same in both rows.
    Columns,
    /// Oware's: from each owner's left, in capitals for South.
    Letters,
    /// Togyzkumalak's: from 1 at each owner's left.
    Numbers,
}

impl Rules {
    /// The naming that its players use.
    pub fn naming(self) -> Naming {
        match self.resized_from() {
            Some(Preset::Oware) => Naming::Letters,
            // A record has one digit for a bowl.
            Some(Preset::Togyzkumalak | Preset::Bestemshe) if self.opening().bowls() <= 9 => {
                Naming::Numbers
            }
            _ => Naming::Columns,
        }
    }
}

impl Naming {
    /// The name of a seat's bowl, on a board such as `position`.
    pub fn bowl(self, position: &Position, seat: Seat, column: Column) -> String {
        let step = Column(position.step(seat, column) as u8);
        match (self, seat) {
            (Naming::Columns, _) => column.to_string(),
            (Naming::Letters, Seat::South) => step.to_string(),
            (Naming::Letters, Seat::North) => step.to_string().to_lowercase(),
            (Naming::Numbers, _) => (step.index() + 1).to_string(),
        }
    }

    /// The name of a seat's move.
    pub fn of(self, position: &Position, seat: Seat, mv: Move) -> String {
        if let Move::Bowl(column) = mv { self.bowl(position, seat, column) } else { mv.to_string() }
    }
}
