//! The way that seeds go, drawn between the rows. Each bowl draws its own stretch, so the track
//! runs on across a join.

use tiny_skia::Transform;

use super::page::{Ink, Page, bend};
use crate::engine::{Column, Rules, Seat};

/// The height of a row's track, as its owner sees it.
const LANE: f32 = -8.0;
/// The same for the way back, where seeds stay in their own row.
const BACK: f32 = -3.0;

/// `at` is the owner's view of the middle of the bowl's column.
pub fn draw(page: &mut Page, rules: Rules, seat: Seat, column: Column, pitch: f32, at: Transform) {
    // From here on, seeds go to the right.
    let at = if rules.is_clockwise() { at.pre_scale(-1.0, 1.0) } else { at };
    let (opening, half) = (rules.opening(), pitch / 2.0);
    let step = opening.step(seat, column);
    let mut is_end = [step == 0, step + 1 == opening.bowls()];
    if rules.is_clockwise() {
        is_end.reverse();
    }
    // Where a row's track turns: into the other row's, or back along its own.
    let turn = match rules.parts() {
        Some(parts) if parts.banks_seeds() => None,
        Some(_) => Some(0.0),
        None => Some(LANE.midpoint(BACK)),
    };
    for (side, is_end) in [-1.0, 1.0].into_iter().zip(is_end) {
        let (at, turn) = (at.pre_scale(side, 1.0), turn.filter(|_| is_end));
        let (tip, radius) = (half - 2.0, turn.map(|height| height - LANE));
        let straight = radius.map_or(half, |radius| tip - radius);
        let mut stretch = |ink, lane| {
            page.shape(ink, at, |path| {
                path.move_to(0.0, lane);
                path.line_to(straight, lane);
                if let Some(height) = turn {
                    bend(path, (tip, lane), (tip, height));
                }
            })
        };
        stretch(Ink::Thin, LANE);
        if rules.has_reserve() {
            stretch(Ink::Dotted, BACK);
        }
    }
    arrow(page, at.pre_translate(2.5, LANE));
    if is_end[1] && turn.is_none() {
        arrow(page, at.pre_translate(half + 0.5, LANE));
    }
}

/// An arrow's head, with its point at the origin of `at`.
fn arrow(page: &mut Page, at: Transform) {
    page.line(Ink::Filled, at, &[(0.0, 0.0), (-5.0, 2.0), (-5.0, -2.0)]);
}
