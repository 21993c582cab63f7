//! Saving a moment and going back to it, so that no press finds what another has done.

use std::{collections::BTreeMap, fs, path::PathBuf, rc::Rc, time::SystemTime};

use tempfile::{NamedTempFile, TempPath};

use crate::support::{Message, World};

/// A bot that is killed leaves most changes in SQLite's log, so moments share copies of the main file.
pub struct Moment {
    database: Rc<TempPath>,
    log: Vec<u8>,
    pub messages: BTreeMap<u64, Message>,
}

/// The copy that the main file was equal to when it had this time of change.
#[derive(Default)]
pub struct Saves(Option<(Rc<TempPath>, SystemTime)>);

fn file(world: &World, suffix: &str) -> PathBuf {
    world.folder.path().join(format!("azigo.db{suffix}"))
}

fn changed_at(world: &World) -> SystemTime {
    fs::metadata(file(world, "")).unwrap().modified().unwrap()
}

impl Saves {
    fn current(&self, world: &World) -> Option<Rc<TempPath>> {
        self.0.clone().filter(|(_, at)| *at == changed_at(world)).map(|(copy, _)| copy)
    }

    pub fn save(&mut self, world: &World) -> Moment {
        let database = self.current(world).unwrap_or_else(|| {
            let copy = NamedTempFile::new_in(&world.folder).unwrap().into_temp_path();
            fs::copy(file(world, ""), &copy).unwrap();
            copy.into()
        });
        self.0 = Some((database.clone(), changed_at(world)));
        let log = fs::read(file(world, "-wal")).unwrap_or_default();
        Moment { database, log, messages: world.discord.state().messages.clone() }
    }

    pub fn restore(&mut self, world: &World, moment: &Moment) {
        if !self.current(world).is_some_and(|copy| Rc::ptr_eq(&copy, &moment.database)) {
            fs::copy(&*moment.database, file(world, "")).unwrap();
            // Otherwise the bot's next sync would pay for the copy.
            fs::File::open(file(world, "")).unwrap().sync_all().unwrap();
            self.0 = Some((moment.database.clone(), changed_at(world)));
        }
        fs::write(file(world, "-wal"), &moment.log).unwrap();
        fs::File::open(file(world, "-wal")).unwrap().sync_all().unwrap();
        let _ = fs::remove_file(file(world, "-shm"));
        world.discord.state().messages = moment.messages.clone();
    }
}
