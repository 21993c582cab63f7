//! What a moderator's buttons cost, and who sees their answers.

use InAdmin::*;

use crate::{
    buttons::InAdmin,
    ui::handling::{Handling, Price::*},
};

pub fn handling(button: InAdmin) -> Handling {
    match button {
        AskToAbort | AskToVoid | AskToVoidAll(_) | AskToUnrank | Cancel | Abort(_) | Void(_)
        | Unrank(_) | EndSeason(_) | Erase => Light.in_place(),
    }
}
