//! A challenge, open and closed.

use super::{bold_name, capitalised, mention, pace, relative, rules, stakes};
use crate::model::{Challenge, Closure, First};

pub fn open(challenge: &Challenge) -> String {
    let Challenge { challenger, terms, .. } = challenge;
    let (who, game) = (bold_name(challenger), rules::name(terms.rules));
    let invitation = match challenge.opponent.as_ref().and_then(|opponent| opponent.user.as_ref()) {
        Some(opponent) => format!("{}, {who} challenges you to **{game}**.", mention(opponent.id)),
        None => format!("{who} would like a game of **{game}**. Anyone may accept."),
    };
    let first = match challenge.first {
        _ if terms.unrated.is_none() => "The first move is shared fairly".into(),
        First::Me => format!("{who} moves first"),
        First::Opponent => format!("{who} moves second"),
        First::Random => "The first move is drawn".into(),
    };
    format!(
        "{invitation}\n{}\n-# {} · {} · {first} · Lapses {}",
        rules::in_brief(terms.rules),
        stakes(terms.unrated),
        capitalised(pace(terms.pace)),
        relative(challenge.lapses_at),
    )
}

pub fn closed(challenge: &Challenge, closure: Closure) -> String {
    let who = bold_name(&challenge.challenger);
    match (closure, &challenge.opponent) {
        (Closure::Declined, Some(opponent)) => {
            format!("{} declined the challenge from {who}.", bold_name(opponent))
        }
        (Closure::Lapsed, _) => format!(
            "The challenge from {who} lapsed unanswered. `/mancala challenge` makes another."
        ),
        _ => format!("{who} withdrew the challenge."),
    }
}

pub const GONE: &str = "This challenge is closed. `/mancala challenge` makes another.";
