//! Tries one control of each shape, the nearest first, each on a new process.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fmt,
    rc::Rc,
    time::Duration,
};

use sqlx::{Connection, Executor};

use super::{
    control::Control,
    saved::{Moment, Saves},
    scene,
};
use crate::{
    cpu,
    support::{Answer, Message, Process, World},
};

/// Longer work is cut short.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Cost {
    /// The command and the labels that led here.
    pub path: String,
    pub ms: f64,
    pub is_search_or_gif: bool,
    was_cut_short: bool,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{:.1}", if self.was_cut_short { "over " } else { "" }, self.ms)
    }
}

#[derive(Default)]
pub struct Crawl {
    /// By shape.
    pub costs: BTreeMap<String, Cost>,
    /// The shapes that were found disabled, or got no answer.
    pub passed_over: BTreeSet<String>,
    queued: BTreeSet<String>,
    queue: VecDeque<(String, Control, Rc<Moment>)>,
}

impl Crawl {
    pub async fn of(members: u64, only: &str) -> Crawl {
        let (world, mut saves, mut crawl) =
            (World::on_sqlite().await, Saves::default(), Crawl::default());
        let (visitor, member) = (world.ada.as_moderator(), &world.obi);
        let (lines, messages) = scene::set(&world, members).await;
        let opening = Rc::new(saves.save(&world));
        let commands = world.discord.state().commands.clone();
        let typed = commands.iter().flat_map(|command| Control::registered(command, member));
        let typed = typed.chain(lines.into_iter().map(Control::command));
        crawl.add("", typed.filter(|it| it.label.contains(only)), &opening);
        for (name, message) in messages.iter().filter(|(name, _)| name.contains(only)) {
            // The same button may cost much more on one of these than on another.
            let apart = |it: Control| Control { shape: it.shape + name, ..it };
            let controls = Control::on(message, member).into_iter().filter(Control::is_enabled);
            crawl.add(&format!("{name} › "), controls.map(apart), &opening);
        }

        while let Some((path, control, moment)) = crawl.queue.pop_front() {
            saves.restore(&world, &moment);
            let bot = start(&world).await;
            let before = cpu::used(&bot);
            let answer = tokio::time::timeout(PATIENCE, async {
                let answer = control.use_as(&visitor, member).await;
                cpu::at_rest(&bot).await;
                answer
            });
            let answer = answer.await.ok();
            let (ms, is_search_or_gif) =
                (cpu::used(&bot) - before, cpu::used_by_ended_threads(&bot) > 0.05);
            kill(&world, bot).await;

            let (after, was_cut_short) = (Rc::new(saves.save(&world)), answer.is_none());
            let is_news = |it: &&Message| {
                it.only_for.is_none_or(|reader| reader == visitor.id)
                    && world
                        .discord
                        .state()
                        .rooms
                        .get(&it.channel)
                        .and_then(|room| room.dm_with())
                        .is_none_or(|reader| reader == visitor.id)
                    && moment.messages.get(&it.id).is_none_or(|old| old.rows != it.rows)
            };
            let mut found = Vec::from_iter(
                after.messages.values().filter(is_news).flat_map(|it| Control::on(it, member)),
            );
            match answer {
                Some(Answer::Form(form)) => found.extend(control.form(form)),
                Some(Answer::Nothing) => {
                    crawl.passed_over.insert(control.shape);
                    continue;
                }
                _ => {}
            }
            crawl.add(&format!("{path} › "), found, &after);
            crawl.costs.insert(control.shape, Cost { path, ms, is_search_or_gif, was_cut_short });
        }
        crawl
    }

    fn add(
        &mut self,
        path: &str,
        controls: impl IntoIterator<Item = Control>,
        moment: &Rc<Moment>,
    ) {
        for control in controls {
            if !control.is_enabled() {
                self.passed_over.insert(control.shape);
            } else if self.queued.insert(control.shape.clone()) {
                self.queue.push_back((format!("{path}{}", control.label), control, moment.clone()));
            }
        }
    }
}

/// A new process that has answered one request for help, and so has its connections.
pub async fn start(world: &World) -> Process {
    world.discord.state().renew_identifies();
    let bot = world.spawn(&[]).await;
    world.eze.run("/mancala help").await;
    cpu::at_rest(&bot).await;
    bot
}

/// The next process neither waits to identify, nor finds an outage to make up for.
pub async fn kill(world: &World, mut bot: Process) {
    let mut db = world.lock_games().await;
    db.execute("DELETE FROM identifies; DELETE FROM heartbeats; COMMIT").await.unwrap();
    db.close().await.unwrap();
    bot.kill().await;
}
