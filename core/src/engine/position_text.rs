//! A position's notation.

use std::{fmt, str::FromStr};

use super::{BySeat, Column, MAX_BOWLS, MAX_SEEDS, Place, Position, Seat};

impl Position {
    /// What a place holds, as players write it: a number, or `X` for a tuzdik.
    pub fn count(&self, place: Place) -> String {
        self.tuzdik_owner(place).map_or_else(|| self[place].to_string(), |_| "X".into())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |seat| {
            Vec::from_iter(self.columns().map(|column| self.count(Place::Bowl(seat, column))))
                .join(",")
        };
        let BySeat { north, south } = self.stores;
        write!(f, "{}/{} {north}/{south} ", row(Seat::North), row(Seat::South))?;
        match self.mover {
            Some(seat) => write!(f, "{seat}"),
            None => f.write_str("over"),
        }
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Position, PositionError> {
        let mut tight = text.split_whitespace().collect::<Vec<_>>().join(" ");
        for (loose, mark) in [(" ,", ","), (", ", ","), (" /", "/"), ("/ ", "/")] {
            tight = tight.replace(loose, mark);
        }
        let [rows, stores, mover] = tight.split(' ').collect::<Vec<_>>()[..] else {
            return Err(PositionError::Shape);
        };
        let (rows, stores) = (counts(rows)?, counts(stores)?);
        let (&[Some(north)], &[Some(south)]) = (&stores.north[..], &stores.south[..]) else {
            return Err(PositionError::Shape);
        };
        let bowls = rows.north.len();
        if bowls != rows.south.len() || bowls > MAX_BOWLS {
            return Err(PositionError::Rows(bowls, rows.south.len()));
        }
        let mover = match mover.parse() {
            Ok(seat) => Some(seat),
            Err(_) if mover.eq_ignore_ascii_case("over") => None,
            Err(_) => return Err(PositionError::Mover(mover.into())),
        };
        if Seat::BOTH
            .iter()
            .any(|&row| rows[row].iter().filter(|count| count.is_none()).count() > 1)
        {
            return Err(PositionError::TwoTuzdiks);
        }
        let tuzdiks = BySeat::from_fn(|owner| {
            Column::new(rows[owner.other()].iter().position(Option::is_none)?)
        });
        let seeds = |seat, index| rows[seat].get(index).copied().flatten().unwrap_or(0);
        let rows = BySeat::from_fn(|seat| std::array::from_fn(|index| seeds(seat, index)));
        let position =
            Position { bowls: bowls as u8, rows, tuzdiks, stores: BySeat { south, north }, mover };
        match position.total() {
            total if total > MAX_SEEDS => Err(PositionError::TooManySeeds(total)),
            total if mover.is_none() && total != north + south => Err(PositionError::Unswept),
            _ => Ok(position),
        }
    }
}

/// Reads `north/south`, each a list of counts. A tuzdik, in either alphabet, has none.
fn counts(text: &str) -> Result<BySeat<Vec<Option<u16>>>, PositionError> {
    let count = |word: &str| match (word, word.parse()) {
        ("X" | "x" | "Х" | "х", _) => Ok(None),
        (_, Ok(seeds @ ..=MAX_SEEDS)) => Ok(Some(seeds)),
        _ => Err(PositionError::Count(word.into())),
    };
    let list = |half: &str| half.split(',').map(count).collect::<Result<_, _>>();
    let (north, south) = text.split_once('/').ok_or(PositionError::Shape)?;
    Ok(BySeat { north: list(north)?, south: list(south)? })
}

/// Text that is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// A part is missing or extra.
    #[error("a position is rows, stores and mover, such as \"4,4,4,4,4,4/4,4,0,5,5,5 0/1 south\"")]
    Shape,
    /// A count is not a number in range.
    #[error("\"{0}\" is not a number of seeds from 0 to {MAX_SEEDS}")]
    Count(String),
    /// The rows differ in length, or are too long.
    #[error("the rows have {0} and {1} bowls; they must be equal, and at most {MAX_BOWLS}")]
    Rows(usize, usize),
    /// The last word is not a seat.
    #[error("the mover is south, north or over, not \"{0}\"")]
    Mover(String),
    /// The board holds more than [`MAX_SEEDS`].
    #[error("the position holds {0} seeds, and the most is {MAX_SEEDS}")]
    TooManySeeds(u16),
    /// It is marked `over` with seeds in a row.
    #[error("a position that is over has empty rows; name the mover instead")]
    Unswept,
    /// A row has more than one `X`.
    #[error("a row can have only one tuzdik")]
    TwoTuzdiks,
}
