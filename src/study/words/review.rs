//! Reviews.

use crate::{
    common::{Voice, footnote, say},
    engine::{Game, Seat},
    game::{Table, words::Names},
    search::{Mistake, Review},
};

impl Voice {
    pub fn review(&self, table: &Table, review: &Review) -> String {
        let (names, worst) = (self.names(table), worst_mistakes(table, review));
        let lost = losing_move(table, review);
        let mut lines = vec![format!("### {}", self.say("review")), self.result(table, &names)];
        lines.extend(
            lost.map(|mistake| self.about_mistake("turning-point", mistake, &table.game, &names)),
        );
        for seat in Seat::BOTH {
            let own: Vec<_> = worst.iter().filter(|mistake| mistake.seat == seat).collect();
            lines.push(if own.is_empty() {
                say!(self, "no-mistake", name = names[seat])
            } else {
                format!("**{}**", self.text(&names[seat].0))
            });
            for mistake in own {
                let flag = if lost == Some(mistake) { "🚩 " } else { "" };
                lines.push(format!("- {flag}{}", self.mistake(mistake, &table.game, &names)));
            }
        }
        let key =
            say!(self, "review-key", proven = review.proven(), positions = review.values.len());
        lines.push(footnote([key]));
        lines.join("\n")
    }

    /// A mistake's price, and what it did to the result. A seed that changes sides moves the margin
    /// by two, so a price can pass the game's seeds: then the two margins are given instead.
    pub fn mistake(&self, mistake: &Mistake, game: &Game, names: &Names) -> String {
        let id = match mistake.proven {
            _ if mistake.cost > game.position().total().into() => "mistake-swing",
            true => "mistake-proven",
            false => "mistake-estimated",
        };
        let price = self.about_mistake(id, mistake, game, names);
        let change = match (mistake.margin, mistake.margin - mistake.cost) {
            _ if !mistake.changed_the_result() => return price,
            (0, _) => "lost-a-draw",
            (_, 0) => "drew-a-win",
            _ => "lost-a-win",
        };
        format!("{price} {}", self.about_mistake(change, mistake, game, names))
    }

    fn about_mistake(&self, id: &str, mistake: &Mistake, game: &Game, names: &Names) -> String {
        say!(
            self,
            id,
            number = game.number_after(mistake.index),
            name = names[mistake.seat],
            played = self.move_name(game, mistake.seat, mistake.played),
            better = self.move_name(game, mistake.seat, mistake.better),
            seeds = mistake.cost,
            ahead = mistake.margin,
            behind = mistake.cost - mistake.margin,
            basis = if mistake.proven { "proven" } else { "estimate" }
        )
    }

    pub fn chart_key(&self, review: &Review) -> String {
        self.say(match review.proven() {
            proven if proven == review.values.len() => "chart-all-proven",
            0 | 1 => "chart-estimates",
            _ => "chart-dashed",
        })
    }

    pub fn chart_description(&self, table: &Table, review: &Review) -> String {
        let values = review.values.iter().step_by(review.values.len().div_ceil(120));
        let margins: Vec<_> = values.map(|value| format!("{:+}", value.margin)).collect();
        let name = self.names(table).south;
        say!(self.plain(), "chart-description", name = name, margins = margins.join(" "))
    }
}

/// Three of each player's mistakes, in the order of play: the one that lost the game, then others
/// that changed the result, then the costliest.
pub fn worst_mistakes(table: &Table, review: &Review) -> Vec<Mistake> {
    let (mut all, lost) = (review.mistakes.clone(), losing_move(table, review));
    all.sort_by_key(|mistake| (lost != Some(mistake), !mistake.changed_the_result()));
    let worst = |seat| all.iter().filter(move |mistake| mistake.seat == seat).take(3);
    let mut worst = Vec::from_iter(Seat::BOTH.into_iter().flat_map(worst).copied());
    worst.sort_by_key(|mistake| mistake.index);
    worst
}

pub fn losing_move<'a>(table: &Table, review: &'a Review) -> Option<&'a Mistake> {
    review.losing_move(table.result()?.winner?.other())
}
