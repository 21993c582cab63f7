//! `azigo replay`.

use std::{
    fs,
    io::{BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{Start, seat_names};
use crate::{
    engine::{BySeat, Game, Seat},
    game::words::diagram,
    picture::{Name, Scene},
    records::{self, Fault, Header},
};

#[derive(clap::Args)]
pub struct Replay {
    #[command(flatten)]
    start: Start,
    /// Read one game or many from a file: PlayOK's, PlayStrategy's, printed Togyzkumalak, or Oware's .ogn
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    record: Option<PathBuf>,
    /// Save a picture of the position reached
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Save the game as an animation
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Save the game as a record, in its players' notation
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The moves, such as "C F A"
    moves: Vec<String>,
}

impl Replay {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        if let Some(path) = &self.record {
            return self
                .read(path, out)
                .with_context(|| format!("cannot replay {}", path.display()));
        }
        let game = records::read_moves(&self.moves.join(" "), self.start.given())?;
        self.save(&game)?;
        Ok(writeln!(out, "{}\n\n{}", game.position(), diagram(&game, Seat::South))?)
    }

    fn read(&self, path: &Path, out: &mut impl Write) -> Result<()> {
        let (mut bytes, mut out) = (Vec::new(), BufWriter::new(out));
        fs::File::open(path)?.take(records::MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let (mut games, mut faults, mut last) = (0, 0, None);
        for record in records::read(&records::decode(&bytes)?, self.start.given()) {
            games += 1;
            let Ok(record) = record.inspect_err(|error| eprintln!("{error}")) else {
                faults += 1;
                continue;
            };
            if record.played_on > 0 {
                eprintln!(
                    "game {games} plays on after it is decided; moves left out: {}",
                    record.played_on
                );
            }
            writeln!(out, "{}", record.game.position())?;
            last = Some(record.game);
        }
        out.flush()?;
        ensure!(faults == 0, "games with a fault, which have no line: {faults} of {games}");
        let saves = [&self.png, &self.gif, &self.save].iter().any(|path| path.is_some());
        ensure!(games < 2 || !saves, "--png, --gif and --save take one game, and it has {games}");
        self.save(&last.ok_or(Fault::Empty)?)
    }

    fn save(&self, game: &Game) -> Result<()> {
        let names = seat_names();
        let scene = Scene::of(game, BySeat::from_fn(|seat| Name::new(&names[seat], "")));
        let header = Header {
            names,
            result: game.mover().is_none().then(|| game.leader()),
            ..Header::default()
        };
        let write = |path: &Option<PathBuf>, bytes: &dyn Fn() -> Vec<u8>| {
            let Some(path) = path else { return Ok(()) };
            fs::write(path, bytes()).with_context(|| format!("cannot write {}", path.display()))
        };
        write(&self.png, &|| scene.png())?;
        write(&self.gif, &|| scene.replay(game))?;
        write(&self.save, &|| records::write(game, &header).into())
    }
}
