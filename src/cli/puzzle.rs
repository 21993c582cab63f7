//! `azigo puzzle`.

use std::io::Write;

use anyhow::{Context, Result};
use jiff::{civil::Date, tz::TimeZone};

use crate::{
    common::{Clock, PuzzleId, Time},
    engine::{Rules, Seat},
    game::words::diagram,
    puzzle,
    search::{Solver, composer::compose},
};

#[derive(clap::Args)]
pub struct Puzzle {
    /// mancala, oware, togyzkumalak or azigo
    #[arg(long, default_value = "mancala")]
    rules: Rules,
    /// The day, such as 2031-03-01 [default: today, in UTC]
    #[arg(long)]
    date: Option<Date>,
    /// Print so many weeks of newly composed puzzles instead
    #[arg(long, value_name = "WEEKS", conflicts_with = "date")]
    compose: Option<u16>,
}

impl Puzzle {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let game = puzzle::game_for(self.rules)
            .context("there are puzzles for mancala, oware, togyzkumalak and azigo")?;
        if let Some(weeks) = self.compose {
            let puzzles = compose(game, weeks.into(), &Solver::new(8 << 20, 1));
            return Ok(puzzles.iter().try_for_each(|puzzle| writeln!(out, "{puzzle}"))?);
        }
        let day = match self.date {
            Some(date) => Time::of(&date.to_zoned_datetime(TimeZone::UTC)?),
            None => Clock::system().now(),
        };
        let puzzle = Some(PuzzleId::of_day(day).of_game(game))
            .filter(|id| id.day().is_some())
            .and_then(PuzzleId::puzzle);
        let puzzle = puzzle.context("the puzzles begin on 1970-01-01")?;
        Ok(writeln!(out, "{puzzle}\n{}", diagram(&puzzle.line.rewound(0), Seat::South))?)
    }
}
