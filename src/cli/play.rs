//! `azigo play`: a game in the terminal.

use std::io::{BufRead, Write};

use anyhow::Result;

use super::{Start, seat_names};
use crate::{
    engine::{Game, Move},
    words::{board, narration, rules},
};

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    start: Start,
}

impl Play {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let (mut game, names) = (self.start.game()?, seat_names());
        let reserve =
            if game.moves_left().is_some() { " +3 sows three from the reserve." } else { "" };
        writeln!(
            out,
            "{}. Type a column letter to sow it.{reserve} Also: undo, rules, quit.",
            rules::name(game.rules())
        )?;
        show(&game, out)?;
        let mut lines = std::io::stdin().lock().split(b'\n');
        while let Some(turn) = board::turn(&game, &names, "") {
            write!(out, "{turn}\n> ")?;
            out.flush()?;
            let Some(line) = lines.next().transpose()? else { break };
            match String::from_utf8_lossy(&line).trim().to_lowercase().as_str() {
                "quit" | "exit" => break,
                "rules" | "help" | "?" => {
                    writeln!(out, "{}", plain(&rules::in_full(game.rules())))?
                }
                "undo" => {
                    game.undo();
                    show(&game, out)?;
                }
                typed => match after(&game, typed) {
                    Ok(next) => {
                        (game.moves().len() + 1..=next.moves().len())
                            .try_for_each(|moves| show(&next.rewound(moves), out))?;
                        game = next;
                    }
                    Err(error) => eprintln!("Nothing was played: {error}."),
                },
            }
        }
        if game.mover().is_none() {
            writeln!(
                out,
                "{} {}.",
                narration::finish(&game, &names).unwrap_or_default(),
                narration::result(&game, &names)
            )?;
        }
        Ok(writeln!(
            out,
            "\nMoves: {}\nPosition: {}",
            Move::write_list(game.moves()),
            game.position()
        )?)
    }
}

/// The game after all the moves on a line, if every one of them can be played.
fn after(game: &Game, typed: &str) -> Result<Game> {
    let mut game = game.clone();
    Move::parse_list(typed)?.into_iter().try_for_each(|mv| game.play(mv))?;
    Ok(game)
}

fn show(game: &Game, out: &mut impl Write) -> Result<()> {
    let told =
        narration::latest_turn(game, &seat_names()).map(|turn| turn + "\n").unwrap_or_default();
    Ok(writeln!(out, "{told}\n{}\n", board::diagram(game.position(), 10))?)
}

/// Discord's markup, taken out.
fn plain(text: &str) -> String {
    text.replace("**", "").replace("### ", "").replace("-# ", "")
}
