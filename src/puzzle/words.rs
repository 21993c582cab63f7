//! The text above a puzzle, and what is said of one in public.

use super::{Attempt, Stage};
use crate::{
    common::{PuzzleId, Voice, Zone, footnote, say},
    engine::{Game, Move, Seat},
    game::words::Names,
    search::{GRADES, Puzzle},
};

impl Voice {
    pub fn puzzle_heading(&self, id: PuzzleId, puzzle: &Puzzle) -> String {
        let (rules, stars) = (puzzle.line.rules(), "★".repeat(id.grade() as usize));
        let grade = format!("{stars:☆<0$}", GRADES as usize);
        format!("### {}\n{}", self.puzzle_name(id), footnote([self.game_name(rules), grade]))
    }

    /// What is to be done at a step, after what has just happened. A `remark` takes the place of praise.
    pub fn puzzle_task(
        &self,
        puzzle: &Puzzle,
        game: &Game,
        names: &Names,
        remark: Option<String>,
    ) -> String {
        let solver = game.start().mover();
        let own = game.history().iter().rposition(|position| position.mover() == solver);
        let mut lines =
            Vec::from_iter(remark.or(own.map(|_| format!("✅ {}", self.say("puzzle-right")))));
        lines.extend(self.turns(game, own.unwrap_or(0), names));
        lines.extend(self.turn(game, names, Seat::South));
        lines.push(self.puzzle_goal(puzzle, game.moves().len()));
        lines.join("\n")
    }

    /// After so many moves of its solution.
    pub fn puzzle_goal(&self, puzzle: &Puzzle, reached: usize) -> String {
        let id = match puzzle.line.moves_left() {
            Some(_) => "puzzle-task-count",
            None if puzzle.is_a_race() => "puzzle-task-soonest",
            None => "puzzle-task",
        };
        say!(
            self,
            id,
            moves = own_moves_left(puzzle, reached),
            seeds = puzzle.line.position().total() / 2 + 1
        )
    }

    /// For a move that does not win a race.
    pub fn too_slow(&self, puzzle: &Puzzle, reached: usize, mv: Move, may_win: bool) -> String {
        let played =
            self.move_name(&puzzle.line, puzzle.line.start().mover().unwrap_or(Seat::South), mv);
        let (mark, id) =
            if may_win { ("⏳", "puzzle-slower") } else { ("❌", "puzzle-not-in-time") };
        format!(
            "{mark} {}",
            say!(self, id, played = played, moves = own_moves_left(puzzle, reached))
        )
    }

    /// `shown` is the wrong move with its reply, and `end` where best play leads from there.
    pub fn refutation(&self, wrong: usize, shown: &Game, end: &Game, names: &Names) -> String {
        let margin = end.position().margin(end.start().mover().unwrap_or(Seat::South));
        let mut lines =
            vec![format!("❌ {}", say!(self, "puzzle-wrong", played = end.moves()[wrong]))];
        lines.extend(self.turns(shown, wrong, names));
        lines.push(say!(self, "puzzle-refuted", seeds = -margin));
        lines.join("\n")
    }

    pub fn puzzle_over(
        &self,
        attempt: &Attempt,
        puzzle @ Puzzle { line }: &Puzzle,
        names: &Names,
    ) -> String {
        let solver = line.start().mover().unwrap_or(Seat::South);
        let mut lines = vec![match attempt.stage {
            Stage::Solved => {
                format!("✅ {}", say!(self, "puzzle-solved", tries = attempt.misses + 1))
            }
            _ => self.say("puzzle-given-up"),
        }];
        // Azigo's end with the defender's reply.
        let own = line.history().iter().rposition(|position| position.mover() == Some(solver));
        match own.filter(|own| own + 1 < line.moves().len()) {
            Some(own) => lines.extend(self.turns(line, own, names)),
            None => lines.extend(self.latest_turn(line, names)),
        }
        lines.extend(self.finish(line, names));
        let (seeds, total) = (line.position().store(solver), line.position().total());
        lines.push(say!(
            self,
            if puzzle.is_a_race() { "puzzle-won" } else { "puzzle-payoff" },
            seeds = seeds,
            total = total,
            line = self.move_list(line)
        ));
        lines.join("\n")
    }

    /// It says nothing of the moves, not even how many there are.
    pub fn puzzle_result(&self, name: &str, attempt: &Attempt, puzzle: &Puzzle) -> String {
        let misses = "🟥".repeat(attempt.misses.min(9) as usize);
        let (id, last) = if attempt.stage == Stage::Solved {
            ("puzzle-shared", "🟩")
        } else {
            ("puzzle-shared-unsolved", "⬛")
        };
        let told = say!(self, id, name = name, tries = attempt.misses + 1);
        let (name, game) = (self.puzzle_name(attempt.puzzle), self.game_name(puzzle.line.rules()));
        format!("**{name}** {misses}{last} · {game}\n{told}")
    }

    pub fn puzzle_form(&self, streak: usize, rating: f64) -> String {
        say!(self, "puzzle-form", days = streak, rating = rating.round())
    }

    fn puzzle_name(&self, id: PuzzleId) -> String {
        match id.day() {
            Some(day) => say!(self, "puzzle-daily", date = self.date(day, &Zone::default())),
            None => say!(self, "puzzle-practice", number = -id.number()),
        }
    }
}

fn own_moves_left(puzzle: &Puzzle, reached: usize) -> usize {
    (puzzle.line.moves().len() - reached).div_ceil(2)
}
