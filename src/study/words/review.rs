//! Reviews.

use super::basis;
use crate::{
    common::{Voice, footnote, say},
    engine::{Game, Seat},
    game::{Table, words::Names},
    search::{Cause, Mistake, Review},
    study,
};

impl Voice {
    pub fn review(
        &self,
        table: &Table,
        review: &Review,
        moment: Option<(&Mistake, Option<Cause>)>,
    ) -> String {
        let (names, game, lost) =
            (self.names(table), &table.game, study::losing_move(table, review));
        let mut lines = vec![format!("### {}", self.say("review")), self.result(table, &names)];
        if lost.is_none() && table.result().is_some_and(|ending| ending.winner.is_some()) {
            let basis = basis(review.proven() == review.values.len());
            lines.push(say!(self, "no-turning-point", basis = basis));
        }
        lines.extend(moment.map(|(mistake, cause)| {
            let (what, better) = match lost {
                Some(_) => {
                    let [lost, better] = ["turning-point", "review-better"]
                        .map(|id| self.about_mistake(id, mistake, game, &names));
                    (format!("🚩 {lost}"), better)
                }
                None => (
                    format!("**{}** ·", self.text(&names[mistake.seat].0)),
                    self.mistake(mistake, game, &names),
                ),
            };
            let before = game.rewound(mistake.index);
            let why = cause.and_then(|cause| self.cause(&before, mistake, cause, &names));
            let answer = why.into_iter().fold(better, |better, why| format!("{better} {why}"));
            // Whoever made it can try again before they look.
            let is_own = table.account(mistake.seat) == self.reader()
                && study::is_worth_trying(mistake, game.position().total());
            if is_own { format!("{what} ||{answer}||") } else { format!("{what} {answer}") }
        }));
        let accuracy = |seat| {
            Some(say!(self, "accuracy-of", name = names[seat], percent = review.accuracy(seat)?))
        };
        let both = Vec::from_iter(Seat::BOTH.into_iter().filter_map(accuracy));
        lines
            .extend((!both.is_empty()).then(|| say!(self, "accuracy", players = both.join(" · "))));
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
            basis = basis(mistake.proven)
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
