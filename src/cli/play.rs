//! `azigo play`: a game in the terminal.

use std::io::{BufRead, Write};

use anyhow::{Context, Result, ensure};

use super::{Start, seat_names};
use crate::{
    common::{Language, UserText, Voice},
    engine::{BySeat, Game, Move, Rules, Seat},
    game::words::{Names, diagram},
    machine::{cores, memory_up_to},
    records,
    search::{Level, Limit, PROVING, Solver, choose, hint},
};

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    start: Start,
    /// Let the computer play north: beginner, easy, medium, hard or perfect
    #[arg(long, value_name = "LEVEL", value_parser = level)]
    computer: Option<Level>,
    /// Let the computer play south, and so move first
    #[arg(long, requires = "computer")]
    second: bool,
    /// The language in which the game is told, such as fr or pt-BR
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = language)]
    language: Language,
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.trim().parse().map_err(|_| "the levels are beginner, easy, medium, hard and perfect")
}

pub fn language(tag: &str) -> Result<Language, String> {
    let tags = Vec::from_iter(Language::all().map(String::from));
    Language::find(tag).ok_or(format!("the languages are {}", tags.join(", ")))
}

impl Play {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let (mut game, mut names, voice) =
            (self.start.game()?, seat_names(), Voice::of(self.language).plain().by_column());
        if self.language != Language::default() {
            names = BySeat { south: voice.say("bottom-player"), north: voice.say("top-player") };
        }
        let computer =
            self.computer.map(|level| (if self.second { Seat::South } else { Seat::North }, level));
        if let Some((seat, level)) = computer {
            names[seat] = voice.computer(level, game.rules());
        }
        let names = BySeat::from_fn(|seat| UserText(names[seat].clone()));
        let computer_to_move = |game: &Game| {
            computer.filter(|&(seat, _)| game.mover() == Some(seat)).map(|(_, level)| level)
        };
        let solver = Solver::new(memory_up_to(256), cores());
        let how = match game.rules() {
            Rules::Parts(_) => "Type a column letter to sow it.",
            Rules::Azigo(_) => "Type a column letter to sow it. +3 sows three from the reserve.",
            Rules::Bao(_) => {
                "Type a bowl and your left or right, such as A7< or B2>. A final + sows on from the house."
            }
            Rules::OAnQuan(_) => "Type a column letter and a direction, such as C< or C>.",
        };
        writeln!(out, "{}. {how} Also: hint, undo, rules, quit.", voice.game_name(game.rules()))?;
        show(&voice, &game, &names, out)?;
        let mut lines = std::io::stdin().lock().split(b'\n');
        while let Some(turn) = voice.turn(&game, &names, Seat::South) {
            if let Some(level) = computer_to_move(&game) {
                game.play(
                    choose(&game, level, fastrand::u64(..), &solver, &Limit::none())
                        .context("the computer found no move")?,
                )?;
                show(&voice, &game, &names, out)?;
                continue;
            }
            write!(out, "{}\n> ", turn)?;
            out.flush()?;
            let Some(line) = lines.next().transpose()? else { break };
            let typed = String::from_utf8_lossy(&line);
            match typed.trim().to_lowercase().as_str() {
                "quit" | "exit" | "stop" | "resign" => break,
                "rules" | "help" | "?" => writeln!(
                    out,
                    "{}",
                    voice.rules_in_full(&voice.game_name(game.rules()), game.rules()).join("\n")
                )?,
                "hint" => {
                    let advice = hint(&game, &solver, &Limit::none().with_time(PROVING))
                        .map(|hint| voice.hint(&game, hint));
                    writeln!(out, "{}", advice.unwrap_or_default())?
                }
                "undo" => {
                    while game.undo().is_some() && computer_to_move(&game).is_some() {}
                    show(&voice, &game, &names, out)?;
                }
                _ => match after(&game, &typed, |game| computer_to_move(game).is_none()) {
                    Ok(next) => {
                        (game.moves().len() + 1..=next.moves().len()).try_for_each(|moves| {
                            show(&voice, &next.rewound(moves), &names, out)
                        })?;
                        game = next;
                    }
                    Err(error) => eprintln!("Nothing was played: {error}."),
                },
            }
        }
        if game.mover().is_none() {
            writeln!(
                out,
                "{} {}",
                voice.finish(&game, &names).unwrap_or_default(),
                voice.count(&game, &names)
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
fn after(game: &Game, typed: &str, may_move: impl Fn(&Game) -> bool) -> Result<Game> {
    // The diagram goes by column, so a letter alone is one in either case.
    let column = typed.parse::<Move>().map(|mv| mv.to_string());
    let next = records::play(game, column.as_deref().unwrap_or(typed))?;
    for (made, mv) in next.moves().iter().enumerate().skip(game.moves().len()) {
        ensure!(may_move(&next.rewound(made)), "the computer moves before {mv}");
    }
    Ok(next)
}

fn show(voice: &Voice, game: &Game, names: &Names, out: &mut impl Write) -> Result<()> {
    let told = voice.latest_turn(game, names).map(|turn| turn + "\n").unwrap_or_default();
    Ok(writeln!(out, "{told}\n{}\n", diagram(game, Seat::South))?)
}
