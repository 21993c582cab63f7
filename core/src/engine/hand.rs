//! The mover's hand. Seeds move only by an event, so the events always tell the whole story.

use super::{Capture, Event, Place, Position, Seat};

pub(super) struct Hand<'a, F> {
    pub position: &'a mut Position,
    pub mover: Seat,
    pub watcher: F,
}

impl<F: FnMut(Event)> Hand<'_, F> {
    pub fn emit(&mut self, event: Event) {
        self.position.apply(event);
        (self.watcher)(event);
    }

    /// Lifts every seed in a place, and returns how many.
    pub fn lift_all(&mut self, from: Place) -> u16 {
        self.lift(from, self.position[from])
    }

    /// Lifts all but one, or the one if it is alone.
    pub fn lift_leaving_one(&mut self, from: Place) -> u16 {
        self.lift(from, (self.position[from] - 1).max(1))
    }

    pub fn lift(&mut self, from: Place, seeds: u16) -> u16 {
        self.emit(Event::Lifted { from, seeds });
        seeds
    }

    /// Drops seeds counter-clockwise from after `last`, and returns where the last one fell.
    pub fn sow(&mut self, mut last: Place, seeds: u16, skips: impl Fn(Place) -> bool) -> Place {
        for _ in 0..seeds {
            last = self.position.after(last);
            while skips(last) {
                last = self.position.after(last);
            }
            self.emit(Event::Dropped { into: last });
        }
        last
    }

    pub fn capture(&mut self, from: Place) {
        self.emit(Event::Captured { from, seeds: self.position[from], by: self.mover });
    }

    /// Takes a last seed that is alone in the mover's row, with those opposite, if `rule` allows.
    pub fn capture_across(&mut self, last: Place, rule: Capture) {
        let Place::Bowl(row, column) = last else { return };
        let opposite = Place::Bowl(row.other(), column);
        match rule {
            _ if row != self.mover || self.position[last] != 1 => {}
            Capture::Never => {}
            Capture::Opposite if self.position[opposite] == 0 => self.emit(Event::Stayed),
            Capture::Always | Capture::Opposite => {
                self.capture(last);
                self.capture(opposite);
            }
        }
    }
}
