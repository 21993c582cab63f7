//! What Discord would remember from one run to the next: its messages, and the time.

use std::{
    collections::HashSet,
    fs,
    io::Write,
    path::{Path, PathBuf},
    sync::atomic::Ordering::SeqCst,
};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::support::{Discord, Message};

const INDEX: &str = "messages.json";
const FILES: &str = "attachments";

#[derive(Serialize, Deserialize)]
struct Kept {
    now: i64,
    last_id: u64,
    messages: Vec<Message>,
}

fn path_of(folder: &Path, attachment: u64) -> PathBuf {
    folder.join(FILES).join(attachment.to_string())
}

pub fn load(discord: &Discord, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder.join(FILES))?;
    if !folder.join(INDEX).exists() {
        return Ok(());
    }
    let kept: Kept = serde_json::from_slice(&fs::read(folder.join(INDEX))?)?;
    discord.clock.fetch_max(kept.now, SeqCst);
    let mut state = discord.state();
    // A run that was killed may have given out more ids, which the database then holds.
    state.last_id = kept.last_id + 1_000_000;
    for mut message in kept.messages {
        for file in &mut message.attachments {
            file.bytes = fs::read(path_of(folder, file.id))?.into();
        }
        state.messages.insert(message.id, message);
    }
    Ok(())
}

/// Private messages are left out, as they are when Discord is opened again.
pub fn save(discord: &Discord, folder: &Path) -> Result<()> {
    let kept = {
        let state = discord.state();
        let messages =
            state.messages.values().filter(|it| it.only_for.is_none()).cloned().collect();
        Kept { now: discord.clock.load(SeqCst), last_id: state.last_id, messages }
    };
    let files = fs::read_dir(folder.join(FILES))?.map(|entry| entry.map(|it| it.path()));
    let mut unused: HashSet<_> = files.collect::<Result<_, _>>()?;
    for file in kept.messages.iter().flat_map(|message| &message.attachments) {
        let path = path_of(folder, file.id);
        if !unused.remove(&path) {
            fs::write(path, &file.bytes)?;
        }
    }
    let mut index = NamedTempFile::new_in(folder)?;
    index.write_all(&serde_json::to_vec(&kept)?)?;
    index.persist(folder.join(INDEX))?;
    Ok(unused.into_iter().try_for_each(fs::remove_file)?)
}
