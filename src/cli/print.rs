//! `azigo print`.

use std::{
    fs,
    io::{IsTerminal, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::Args;

use super::play::language;
use crate::{
    common::{Language, Voice},
    engine::Rules,
};

#[derive(Args)]
pub struct Print {
    /// A preset and any settings, or a code
    #[arg(long, default_value = "mancala")]
    rules: Rules,
    /// The language of the pages, such as fr or pt-BR
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = language)]
    language: Language,
    /// The file to write [default: standard output, or a new board.pdf if that is a terminal]
    #[arg(long, value_name = "FILE")]
    pdf: Option<PathBuf>,
}

impl Print {
    pub fn run(self, out: &mut (impl Write + IsTerminal)) -> Result<()> {
        let voice = Voice::of(self.language);
        let pdf = voice.printout(&voice.game_name(self.rules), self.rules);
        match self.pdf {
            Some(path) => {
                fs::write(&path, pdf).with_context(|| format!("cannot write {}", path.display()))
            }
            None if out.is_terminal() => {
                fs::File::create_new("board.pdf")
                    .and_then(|mut file| file.write_all(&pdf))
                    .context("cannot create board.pdf; name a file with --pdf")?;
                Ok(writeln!(out, "Saved board.pdf")?)
            }
            None => Ok(out.write_all(&pdf).and_then(|()| out.flush())?),
        }
    }
}
