//! Shares a board out between sheets. No bowl lies across a join.

use super::page::LONG;
use crate::engine::{Column, Place, Rules, Seat};

/// What a printer may leave blank at each end of a sheet.
pub const MARGIN: f32 = 8.5;
/// Beside a join, for the words about it.
const STRIP: f32 = 7.0;
const WIDEST_CELL: f32 = 52.0;

/// A slice of the board: two bowls that face each other, or a store.
#[derive(Clone, Copy)]
enum Cell {
    Bowls(Column),
    Store(Seat),
}

pub struct Sheet {
    /// Counted from 1.
    pub number: usize,
    pub of: usize,
    /// The width of a cell, which is the same on every sheet.
    pub pitch: f32,
    cells: Vec<Cell>,
}

pub fn of(rules: Rules) -> Vec<Sheet> {
    let opening = rules.opening();
    let right = if rules.is_clockwise() { Seat::North } else { Seat::South };
    let mut cells = vec![Cell::Store(right.other())];
    cells.extend(opening.columns().map(Cell::Bowls).chain([Cell::Store(right)]));
    // Narrower bowls save the usual board a join, and still hold a few seeds.
    let is_small = cells.len() <= 8 && opening.row(Seat::South).iter().all(|&seeds| seeds <= 6);
    let of = if is_small { 1 } else { cells.len().div_ceil(6) };
    let room = LONG - 2.0 * if of == 1 { MARGIN } else { MARGIN + STRIP };
    let pitch = (room / cells.len().div_ceil(of) as f32).min(WIDEST_CELL);
    let end = |number| cells.len() * number / of;
    let sheet =
        |number| Sheet { number, of, pitch, cells: cells[end(number - 1)..end(number)].into() };
    (1..=of).map(sheet).collect()
}

impl Sheet {
    /// From the page's centre to where its part of the board ends.
    pub fn half_width(&self) -> f32 {
        self.pitch * self.cells.len() as f32 / 2.0
    }

    /// Each bowl and store, from the left, with the x of its centre.
    pub fn places(&self) -> impl Iterator<Item = (Place, f32)> {
        self.cells.iter().enumerate().flat_map(|(index, &cell)| {
            let x = self.pitch * (index as f32 + 0.5) - self.half_width();
            let places = match cell {
                Cell::Bowls(column) => Seat::BOTH.map(|seat| Place::Bowl(seat, column)).into(),
                Cell::Store(seat) => vec![Place::Store(seat)],
            };
            places.into_iter().map(move |place| (place, x))
        })
    }
}
