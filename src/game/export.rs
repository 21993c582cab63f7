//! A game in the copy of one player's data.

use serde_json::{Value, json};

use super::Table;
use crate::{engine::Seat, game::Summary, ratings::Rated};

pub fn of_seat(table: &Table<Summary>, moves: &str, seat: Seat, in_game: Option<f64>) -> Value {
    json!({
        "rules": table.terms.rules,
        "rules_saved_as": table.title,
        "kind_of_start": table.terms.deal_in_force(),
        "start": table.terms.position().map(|start| start.to_string()),
        "handicap_given": table.terms.seen_from(seat).handicap,
        "pace": table.terms.pace.to_string(),
        "seconds_left": table.clock.stored().carried.map(|clocks| clocks[seat]),
        "language": table.language,
        "seat": seat,
        "computer": table.computer().map(|level| level.to_string()),
        "moves": moves,
        "known_to_be_unaided": table.is_unaided,
        "games_in_match": table.terms.games,
        "points_in_earlier_games": table.series.points[seat].points(),
        "started_at": table.started_at,
        "rematch_offered_until": table.offers.rematch[seat],
        "left_the_match": table.left_by == Some(seat),
        "attended": table.origin.tournament().map(|_| table.has_attended(seat)),
        "ended_at": table.ending.map(|ending| ending.at),
        "ending": table.ending.map(|ending| ending.reason.to_string()),
        "outcome": table.outcome(seat),
        "voided": table.is_void(),
        "rating_in_this_game_after": in_game,
        "rating_after": if let Some(Rated::Counted { after, .. }) = table.rated { Some(after[seat]) } else { None },
    })
}
