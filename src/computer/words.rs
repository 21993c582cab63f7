//! Hints.

use crate::{
    engine::Move,
    search::{Hint, Purpose},
    ui::voice::{Voice, say},
};

impl Voice {
    pub fn hint(&self, Hint { mv, purpose, proven }: Hint) -> String {
        let what = match mv {
            Move::Bowl(column) => say!(self, "hint-bowl", bowl = column),
            Move::Reserve(seeds) => say!(self, "hint-reserve", seeds = seeds),
        };
        let sure = proven.map(|margin| {
            let id = match margin {
                0 => "hint-sure-draw",
                1.. => "hint-sure-win",
                _ => "hint-sure-loss",
            };
            say!(self, id, seeds = margin.abs())
        });
        let why = match purpose {
            Purpose::LooksAhead { .. } if proven.is_some() => self.say("hint-quiet"),
            Purpose::OnlyMove => self.say("hint-only-move"),
            Purpose::Wins => self.say("hint-wins"),
            Purpose::Captures(seeds) => say!(self, "hint-captures", seeds = seeds),
            Purpose::MakesTuzdik => self.say("hint-tuzdik"),
            Purpose::GoesAgain => self.say("hint-goes-again"),
            Purpose::Guards(seeds) => say!(self, "hint-guards", seeds = seeds),
            Purpose::LooksAhead { moves, margin } => {
                let outlook = match margin {
                    0 => "hint-level",
                    1.. => "hint-ahead",
                    _ => "hint-behind",
                };
                say!(self, outlook, moves = moves, seeds = margin.abs())
            }
        };
        sure.into_iter().fold(format!("💡 {what} {why}"), |hint, sure| format!("{hint} {sure}"))
    }
}
