//! The text above a study board.

use super::basis;
use crate::{
    buttons::Cursor,
    common::{Voice, footnote, say},
    engine::{Game, Move, Seat},
    game::words::Names,
    search::{Cause, Insight, Mistake},
    study::Study,
};

impl Voice {
    pub fn study(
        &self,
        title: &str,
        study: &Study,
        cursor: Cursor,
        insight: &Insight,
        names: &Names,
    ) -> String {
        let ((line, number), game) = (study.line(cursor), study.at(cursor));
        // It is the number of the move that is to come, as in the sentence on a mistake.
        let [now, total, fork] = [number, line.moves().len().max(1) - 1, study.fork()]
            .map(|moves| line.number_after(moves));
        let place = match cursor {
            Cursor::Game(_) if number == line.moves().len() => {
                say!(self, "moves", moves = line.length())
            }
            Cursor::Game(_) => say!(self, "study-in-game", number = now, total = total),
            Cursor::Trial(_) => say!(self, "study-in-trial", number = now, fork = fork),
        };
        let name = |mv| self.move_name(&game, game.mover().unwrap_or(Seat::South), mv);
        let mut lines = vec![format!("### {} · {title}", self.say("study"))];
        lines.extend(self.latest_turn(&game, names));
        match game.mover() {
            Some(mover) => {
                lines.extend(self.turn(&game, names, study.side.unwrap_or(Seat::South)));
                lines.push(say!(self, "study-values", name = names[mover]));
                lines.extend(
                    [true, false]
                        .into_iter()
                        .filter_map(|proven| self.values(insight, proven, name)),
                );
            }
            None => {
                lines.extend(self.finish(&game, names));
                lines.push(format!("**{}**", self.count(&game, names)));
            }
        }
        if study.lost_at.map(Cursor::Game) == Some(cursor) {
            let is_proven = insight
                .mistake
                .is_some_and(|(it, _)| it.proven && (0..it.cost).contains(&it.margin));
            lines.push(say!(self, "study-lost-here", basis = basis(is_proven)));
        }
        lines.extend(insight.mistake.map(|(mistake, cause)| {
            let price = format!("⚠️ {}", self.mistake(&mistake, &game, names));
            let why = self.cause(&game, &mistake, cause, names);
            why.into_iter().fold(price, |price, why| format!("{price} {why}"))
        }));
        let next = line.moves().get(number).map(|&mv| say!(self, "study-next", played = name(mv)));
        lines.push(footnote([place].into_iter().chain(next)));
        lines.extend((!game.rules().has_score()).then(|| footnote([self.say("bao-notation")])));
        lines.push(format!("`{}`", game.position()));
        lines.join("\n")
    }

    /// The proven values or the estimates. Moves of one value share it, since a reserve has dozens.
    fn values(
        &self,
        insight: &Insight,
        proven: bool,
        name: impl Fn(Move) -> String,
    ) -> Option<String> {
        let values =
            Vec::from_iter(insight.values.iter().filter(|(_, value)| value.proven == proven));
        let groups = Vec::from_iter(values.chunk_by(|one, next| one.1 == next.1).map(|group| {
            let moves = Vec::from_iter(group.iter().map(|&&(mv, _)| name(mv)));
            let margin = Some(group[0].1.margin).filter(|&margin| margin != 0);
            format!(
                "**{}** {}",
                moves.join(","),
                margin.map_or("0".into(), |margin| format!("{margin:+}"))
            )
        }));
        let id = if proven { "study-proven" } else { "study-estimated" };
        (!groups.is_empty()).then(|| format!("- {}", say!(self, id, values = groups.join(" · "))))
    }

    /// `None` where seeds do not decide, or the figure would be more than the seeds that there are
    /// or than the price that it is to explain.
    pub fn cause(
        &self,
        game: &Game,
        &Mistake { seat, played, better, cost, .. }: &Mistake,
        cause: Cause,
        names: &Names,
    ) -> Option<String> {
        let (id, reply, seeds, moves) = match cause {
            Cause::EndsTheGame | Cause::WorseRows if !game.rules().has_score() => return None,
            Cause::EndsTheGame => ("cause-ends", played, 0, 0),
            Cause::AllowsTuzdik(reply) => ("cause-allows-tuzdik", reply, 0, 0),
            Cause::MissesTuzdik => ("cause-misses-tuzdik", played, 0, 0),
            Cause::AllowsCapture(reply, seeds) => ("cause-allows-capture", reply, seeds.into(), 0),
            Cause::MissesCapture(seeds) => ("cause-misses-capture", played, seeds.into(), 0),
            Cause::MissesLongTurn { moves, seeds } => {
                ("cause-misses-long-turn", played, seeds, moves)
            }
            Cause::MissesExtraTurn => ("cause-misses-extra-turn", played, 0, 0),
            Cause::FallsBehind { seeds, .. }
                if seeds > cost.min(game.position().total().into()) =>
            {
                return None;
            }
            Cause::FallsBehind { by_move, seeds } => ("cause-falls-behind", played, seeds, by_move),
            Cause::WorseRows => ("cause-worse-rows", played, 0, 0),
        };

        Some(say!(
            self,
            id,
            played = self.move_name(game, seat, played),
            better = self.move_name(game, seat, better),
            reply = self.move_name(game, seat.other(), reply),
            seeds = seeds,
            moves = moves,
            opponent = names[seat.other()]
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        common::UserText,
        engine::BySeat,
        search::{Limit, Solver, review},
    };

    #[test]
    fn a_gap_on_the_way_is_no_reason_if_it_is_wider_than_the_price() {
        let mut game = Game::new("mancala bowls=4 seeds=3".parse().unwrap());
        game.play("A".parse().unwrap()).unwrap();
        let mistake = review(&game, &Solver::new(1 << 22, 1), &Limit::none()).mistakes[0];
        assert!(mistake.cost + 2 <= game.position().total().into());
        let names = BySeat { south: UserText("Ada".into()), north: UserText("Obi".into()) };
        let told = |seeds| {
            let cause = Cause::FallsBehind { by_move: 21, seeds };
            Voice::english().cause(&game, &mistake, cause, &names)
        };
        assert!(told(mistake.cost).unwrap().contains("by move 21"));
        assert_eq!(told(mistake.cost + 2), None);
    }
}
