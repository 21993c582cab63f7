//! What the pool's buttons cost, and who sees their answers.

use InPool::*;

use crate::{
    buttons::InPool,
    ui::handling::{Handling, Price::*},
};

pub fn handling(button: InPool) -> Handling {
    match button {
        Find(_) => Slow.private(),
        Agree(..) | Switch => Slow.in_place(),
        Rematch(_) | AskToAvoid(_) | Report(_) => Light.private(),
        AskToUnmask | SetAnonymous(_) | Ready | Stop(_) | Avoid(_) | Cancel => Light.in_place(),
    }
}
