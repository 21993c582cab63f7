//! A tournament as its players see it: the notice, the boards, Pairings and Download.

use std::{collections::HashSet, time::Duration};

use super::rules::Player;
use crate::support::{Message, Person, World};

pub const NAMES: [&str; 7] = ["Ada", "Obi", "Eze", "Ngozi", "Kofi", "Zara", "Tunde"];
pub const HERE: &str = "I am here";

pub struct Event {
    pub world: World,
    /// In the order in which they joined, which is that of their seeds.
    pub people: Vec<Person>,
    pub moderator: Person,
    notice: Message,
}

#[derive(Clone, Debug)]
pub struct Board {
    /// As it was first posted.
    pub message: Message,
    /// 0 in an arena.
    pub round: usize,
    /// Those whom it pinged, the first mover first.
    pub called: Vec<Player>,
}

/// One round of Pairings.
#[derive(Debug, Default)]
pub struct Page {
    /// A pairing that is not counted has no score.
    pub scores: Vec<([Player; 2], Option<[f64; 2]>)>,
    pub byes: Vec<Player>,
    pub resting: Vec<Player>,
}

impl Board {
    #[track_caller]
    pub fn seats(&self) -> [Player; 2] {
        self.called[..].try_into().expect("a board should ping both of its players")
    }
}

impl Event {
    pub async fn start(players: usize, options: &str) -> Event {
        Event::start_in(World::new().await, players, options).await
    }

    pub async fn start_in(world: World, players: usize, options: &str) -> Event {
        world.discord.state().traffic.window = Some(Duration::from_millis(20));
        let person =
            |(seed, name): (u64, _)| Person::new(&world.discord, 7_001_001 + 1001 * seed, name);
        let people = Vec::from_iter((0..).zip(NAMES).take(players).map(person));
        let moderator = Person::new(&world.discord, 9, "Moderator").as_moderator();
        let notice = moderator.run(&format!("/mancala-admin tournament {options}")).await;
        for person in &people {
            person.press(&notice, "Join").await;
        }
        moderator.start_now(&notice).await;
        world.wait(0).await;
        Event { world, people, moderator, notice }
    }

    pub fn notice(&self) -> Message {
        self.world.discord.latest(&self.notice)
    }

    pub fn is_over(&self) -> bool {
        !self.notice().labels().contains(&"Cancel the tournament")
    }

    /// Every board so far, oldest first.
    pub fn boards(&self) -> Vec<Board> {
        let (posted, mut games) = (self.world.discord.state().notifying.clone(), HashSet::new());
        let board = |message: Message| {
            let round = number_after(message.content.split_once('🏆')?.1, ", round ").unwrap_or(0);
            let player = |id: &u64| self.people.iter().position(|it| it.id == *id);
            let called = message.notified.iter().filter_map(player).collect();
            games.insert(message.game()?).then_some(Board { message, round, called })
        };
        posted.into_iter().filter_map(board).collect()
    }

    pub fn now(&self, board: &Board) -> Message {
        self.world.discord.latest(&board.message)
    }

    pub async fn press(&self, player: Player, board: &Board, label: &str) -> Message {
        self.people[player].press(&self.now(board), label).await
    }

    pub async fn resign(&self, player: Player, board: &Board) {
        self.world.resign(&self.people[player], &self.now(board)).await;
    }

    pub async fn leave(&self, player: Player) {
        self.people[player].press(&self.notice, "Leave").await;
    }

    /// False if the moderator's list does not offer the game.
    pub async fn void(&self, board: &Board) -> bool {
        let (moderator, game) = (&self.moderator, board.message.game().unwrap().to_string());
        let list =
            moderator.run(&format!("/mancala-admin void player:{}", NAMES[board.called[0]])).await;
        let Some((menu, _)) = list.options().find(|(_, it)| it["value"] == game) else {
            return false;
        };
        let menu = menu["custom_id"].as_str().unwrap();
        let question = moderator.use_component(&list, menu, Some(&game)).await.message();
        moderator.press(&question, "Yes, void it").await.says("voided");
        true
    }

    /// What `/mancala tournament` tells a player.
    pub async fn status(&self, player: Player) -> Message {
        self.people[player].run("/mancala tournament").await
    }

    /// Each message that has told a player of a missed game.
    pub fn reproaches(&self, player: Player) -> Vec<Message> {
        let mut pings = self.world.pings(&self.people[player]);
        pings.retain(|it| it.content.contains("You missed a game"));
        pings
    }

    /// The rounds that have been paired, after the first so many.
    pub async fn pairings(&self, known: usize) -> Vec<Page> {
        let mut shown = self.moderator.press(&self.notice(), "Pairings").await;
        let latest = number_after(&shown.content, "Round ").expect("Pairings names its round");
        let mut pages = Vec::new();
        for round in (known + 1..=latest).rev() {
            if round < latest {
                shown = self.moderator.press(&shown, &format!("Round {round}")).await;
            }
            pages.insert(0, read_page(&shown.says(&format!("Round {round}")).content));
        }
        pages
    }

    pub async fn csv(&self, reader: &Person, label: &str) -> String {
        let file = reader.press(&reader.run("/mancala tournament").await, label).await;
        str::from_utf8(&file.attachments[0].bytes).unwrap().trim_start_matches('\u{feff}').into()
    }

    /// Download's heading, and each player's cells in the order of their seeds.
    pub async fn table(&self) -> (String, Vec<Vec<String>>) {
        let csv = self.csv(&self.moderator, "Download").await;
        let mut lines = csv.lines();
        let heading = lines.next().unwrap().into();
        let mut rows =
            Vec::from_iter(lines.map(|it| Vec::from_iter(it.split(',').map(Into::into))));
        rows.sort_by_key(|row: &Vec<String>| named(&row[1]));
        (heading, rows)
    }

    pub async fn places(&self) -> Vec<Option<usize>> {
        self.table().await.1.iter().map(|row| row[0].parse().ok()).collect()
    }

    /// Those whom the one closing message crowns.
    pub fn crowned(&self) -> Vec<Player> {
        let closes = |line: &&str| {
            ["wins!", "share first place!", "no winner"].iter().any(|it| line.contains(it))
        };
        let messages = Vec::from_iter(self.world.discord.state().messages.values().cloned());
        let public = messages.iter().filter(|it| it.only_for.is_none() && it.id != self.notice.id);
        let closing = Vec::from_iter(public.filter_map(|it| it.content.lines().find(closes)));
        assert_eq!(closing.len(), 1, "there should be one closing message: {closing:?}");
        (0..self.people.len()).filter(|&player| closing[0].contains(NAMES[player])).collect()
    }
}

fn named(name: &str) -> Player {
    NAMES.iter().position(|it| *it == name.trim()).unwrap_or_else(|| panic!("who is {name:?}?"))
}

fn number_after(text: &str, words: &str) -> Option<usize> {
    text.split_once(words)?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

fn read_page(text: &str) -> Page {
    let mut page = Page::default();
    for line in text.lines().filter_map(|line| line.strip_prefix("- ")) {
        match Vec::from_iter(line.split(" · ").next().unwrap().split("**"))[..] {
            [name] if line.contains("*bye*") => page.byes.push(named(name)),
            [name] if line.contains("*rests*") => page.resting.push(named(name)),
            [both] if line.contains("not counted") => {
                page.scores
                    .push((<[&str; 2]>::from(both.split_once('–').unwrap()).map(named), None));
            }
            [one, score, other] => {
                let score = <[&str; 2]>::from(score.split_once('–').unwrap());
                let score = score.map(|it| it.replace('½', ".5").parse().unwrap());
                page.scores.push(([named(one), named(other)], Some(score)));
            }
            _ => panic!("cannot read {line:?} in Pairings"),
        }
    }
    page
}
