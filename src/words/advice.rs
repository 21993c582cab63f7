//! Hints and reviews.

use super::{board, count, escaped_names, names};
use crate::{
    engine::{Move, Seat},
    model::Table,
    search::{Hint, Mistake, Purpose, Review},
};

pub fn hint(Hint { mv, purpose }: Hint) -> String {
    let what = match mv {
        Move::Bowl(column) => format!("Try **{column}**."),
        Move::Reserve(seeds) => format!("Try **{seeds} from the reserve**."),
    };
    let why = match purpose {
        Purpose::OnlyMove => "It is your only move.".into(),
        Purpose::Wins => "It wins the game.".into(),
        Purpose::Captures(seeds) => format!("It captures {}.", count(seeds, "seed")),
        Purpose::GoesAgain => "The last seed falls in your large bowl, so you go again.".into(),
        Purpose::Guards(seeds) => format!(
            "Another move would let your opponent capture {seeds} seeds, and this one is safer."
        ),
        Purpose::LooksAhead { moves, margin } => {
            let outlook = match margin {
                0 => "about level".into(),
                1.. => format!("about {margin} ahead"),
                _ => format!("about {} behind, and no other move does better", -margin),
            };
            format!(
                "It captures nothing now, but looking {} on, it leaves you {outlook}.",
                count(moves, "move")
            )
        }
    };
    format!("💡 {what} {why}")
}

/// Each player's three costliest moves.
pub fn worst_mistakes(review: &Review) -> Vec<Mistake> {
    Seat::BOTH
        .into_iter()
        .flat_map(|seat| review.mistakes.iter().filter(move |mistake| mistake.seat == seat).take(3))
        .copied()
        .collect()
}

pub fn review(table: &Table, review: &Review) -> String {
    let (names, worst) = (escaped_names(table), worst_mistakes(review));
    let mut lines = vec!["### Review".into(), format!("{}.", board::result(table, &names))];
    if let Some(mistake) = turning_point(table, review) {
        let surely = if mistake.proven { "" } else { "probably " };
        lines.push(format!(
            "The game was {surely}lost at move {}, when {} played {}.",
            mistake.index + 1,
            names[mistake.seat],
            mistake.played
        ));
    }
    for seat in Seat::BOTH {
        let told = |mistake: &Mistake| {
            let (about, basis) =
                if mistake.proven { ("", "proven") } else { ("about ", "estimate") };
            let price = count(mistake.cost, "seed");
            format!(
                "- Move {}: **{}** cost {about}{price}; **{}** was better ({basis})",
                mistake.index + 1,
                mistake.played,
                mistake.better
            )
        };
        let own: Vec<_> = worst.iter().filter(|mistake| mistake.seat == seat).map(told).collect();
        lines.push(format!(
            "**{}**{}",
            names[seat],
            if own.is_empty() { ": no mistake found" } else { "" }
        ));
        lines.extend(own);
    }
    let proven = review.values.iter().filter(|value| value.proven).count();
    lines.push(format!(
        "-# A price is what a move took off the final margin. {proven} of {} positions are proven.",
        review.values.len()
    ));
    lines.join("\n")
}

/// The loser's move after which they were never level again.
fn turning_point<'a>(table: &Table, review: &'a Review) -> Option<&'a Mistake> {
    let loser = table.ending?.winner?.other();
    let last_hope = review.values.iter().rposition(|value| {
        if loser == Seat::South { value.margin >= 0 } else { value.margin <= 0 }
    })?;
    review.mistakes.iter().find(|mistake| mistake.index == last_hope && mistake.seat == loser)
}

pub fn ahead(name: &str) -> String {
    format!("Ahead: {name}")
}

pub fn chart_key(review: &Review) -> &'static str {
    match review.values.iter().filter(|value| value.proven).count() {
        proven if proven == review.values.len() => "all proven",
        0 | 1 => "estimates",
        _ => "dashed: estimate",
    }
}

pub fn chart_description(table: &Table, review: &Review) -> String {
    let margins: Vec<_> = review
        .values
        .iter()
        .step_by(review.values.len().div_ceil(120))
        .map(|value| format!("{:+}", value.margin))
        .collect();
    format!(
        "A graph of {}'s margin with best play, through the game: {}",
        names(table).south,
        margins.join(" ")
    )
}
