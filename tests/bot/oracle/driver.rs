//! Plays one seeded tournament, and keeps its own record of what everyone did.

use std::sync::atomic::Ordering::SeqCst;

use fastrand::Rng;

use super::{
    conduct::{self, Sitting},
    event::{Board, Event, HERE, NAMES, Page},
    rules::{Format, Game, Outcome, Pairing, Player, Record, Round},
};
use crate::support::{DAY, MINUTE, World};

const SWISS_ROUNDS: usize = 3;

/// Each pace, with the wait for a first move and the wait after a second call.
const PACES: [(&str, i64, i64); 4] = [
    ("blitz", 3 * MINUTE, MINUTE),
    ("live", 2 * MINUTE, MINUTE),
    ("30+0", 3 * MINUTE, MINUTE),
    ("2d", 2 * DAY, DAY),
];

pub struct Driver {
    pub event: Event,
    pub record: Record,
    /// Everything that has been done, in words.
    pub story: Vec<String>,
    rng: Rng,
    waits: (i64, i64),
    /// Each player's chance of coming to a game.
    habits: Vec<f64>,
    /// Games that have not been seen to end, each with when to look again.
    open: Vec<(Sitting, i64)>,
    /// Boards that have ended, each with its game's index in its pairing.
    closed: Vec<(Board, usize)>,
}

impl Driver {
    /// The seeds take the formats in turn, and three in every nine have a restart.
    pub async fn play(seed: u64) -> Driver {
        let mut driver = Driver::start(seed).await;
        for turn in 0.. {
            assert!(turn < 200, "it never ends");
            driver.take_stock().await;
            if driver.event.is_over() {
                break;
            }
            if turn == 1 && seed % 9 < 3 {
                driver.story.push("the bot restarts".into());
                driver.event.world.stop().await;
                driver.event.world.start().await;
                continue;
            }
            driver.meddle().await;
            driver.pass_time().await;
        }
        driver
    }

    async fn start(seed: u64) -> Driver {
        let mut rng = Rng::with_seed(seed);
        let (format, option) = match seed % 3 {
            0 => (Format::Swiss, format!("swiss rounds:{SWISS_ROUNDS}")),
            1 => (Format::RoundRobin, "round-robin".into()),
            _ => (Format::Knockout, "knockout".into()),
        };
        let (players, games) = (rng.usize(3..=7), rng.choice([1, 1, 2, 2, 3]).unwrap());
        let games = if format == Format::RoundRobin && players > 5 { 1 } else { games };
        let (pace, first_wait, second_wait) = rng.choice(PACES).unwrap();
        let options = format!("format:{option} games:{games} pace:{pace}");
        // The bot's own seed is the same in every world, and its draw depends on the time too.
        let mut world = World::without_bot().await;
        world.skip(rng.i64(0..1000));
        world.start().await;
        Driver {
            event: Event::start_in(world, players, &options).await,
            record: Record { format, games, rounds: Vec::new(), is_out: vec![false; players] },
            story: vec![format!("seed {seed}: {players} players, {options}")],
            habits: (0..players).map(|_| [0.0, 0.5, 0.8, 0.9, 1.0, 1.0][rng.usize(..6)]).collect(),
            waits: (first_wait, second_wait),
            open: Vec::new(),
            closed: Vec::new(),
            rng,
        }
    }

    fn clock(&self) -> i64 {
        self.event.world.discord.clock.load(SeqCst)
    }

    fn pairing(&mut self, board: &Board) -> &mut Pairing {
        let pairings = &mut self.record.rounds[board.round - 1].pairings;
        pairings.iter_mut().find(|it| it.players.contains(&board.called[0])).unwrap()
    }

    /// Boards that nobody has looked at yet, in an order that does not depend on which came first.
    fn fresh_boards(&self) -> Vec<Board> {
        let mut boards = self.event.boards().split_off(self.open.len() + self.closed.len());
        boards.sort_by_key(|board| (board.round, board.called.clone()));
        boards
    }

    fn is_at_a_board(&self, player: Player) -> bool {
        let round = self.record.rounds.len();
        let pairing = self.record.rounds[round - 1].pairing_of(player);
        let open = self.open.iter().map(|(sitting, _)| sitting.board.clone());
        open.chain(self.fresh_boards()).any(|it| {
            it.round == round && pairing.is_some_and(|p| p.players.contains(&it.called[0]))
        })
    }

    /// Brings the record up to date with a bot that is at rest.
    async fn take_stock(&mut self) {
        let ended = self.open.extract_if(.., |(sitting, _)| sitting.has_ended(&self.event));
        for (Sitting { board, game, absent, .. }, _) in Vec::from_iter(ended) {
            for player in absent {
                let was_out = std::mem::replace(&mut self.record.is_out[player], true);
                let is_told = !self.event.reproaches(player).is_empty();
                assert!(was_out || is_told, "{} is not told of a missed game", NAMES[player]);
            }
            let games = &mut self.pairing(&board).games;
            games.push(game);
            let index = games.len() - 1;
            self.closed.push((board, index));
        }
        self.award_walkovers();
        if self.open.is_empty() {
            for page in self.event.pairings(self.record.rounds.len()).await {
                self.begin_round(page);
                self.award_walkovers();
            }
        }
    }

    /// A game that is due and has no board must be one against someone who is out.
    fn award_walkovers(&mut self) {
        let Some(last) = self.record.rounds.len().checked_sub(1) else { return };
        for index in 0..self.record.rounds[last].pairings.len() {
            while let pairing = &self.record.rounds[last].pairings[index]
                && !self.record.is_settled(pairing)
                && !self.is_at_a_board(pairing.players[0])
            {
                let names = pairing.players.map(|it| NAMES[it]).join(" and ");
                let winner = match pairing.players.map(|it| (it, self.record.is_out[it])) {
                    [(_, true), (_, true)] => None,
                    [(it, false), (_, true)] | [(_, true), (it, false)] => Some(it),
                    _ => panic!("{names} are owed a board"),
                };
                assert!(winner.is_none_or(|it| self.record.has_attended(it)), "no call: {names}");
                self.story.push(format!("{names} have a forfeit with no board"));
                let game =
                    Game { attended: vec![], outcome: Outcome::Forfeit(winner), is_void: false };
                self.record.rounds[last].pairings[index].games.push(game);
            }
        }
    }

    fn begin_round(&mut self, page: Page) {
        let pairings = page.scores.iter().map(|&(players, _)| Pairing { players, games: vec![] });
        let round = Round { pairings: pairings.collect(), byes: page.byes };
        let byes = Vec::from_iter(round.byes.iter().map(|&it| NAMES[it]));
        self.story.push(format!("round {}, byes {byes:?}", self.record.rounds.len() + 1));
        for player in self.record.players() {
            let belongs = match self.record.format {
                Format::Swiss => !self.record.is_out[player],
                Format::RoundRobin => !page.resting.contains(&player),
                Format::Knockout => self.survives(player),
            };
            assert_eq!(round.has(player), belongs, "whether {} is in the round", NAMES[player]);
        }
        self.record.rounds.push(round);
    }

    /// Whether someone has yet to be knocked out.
    fn survives(&self, player: Player) -> bool {
        self.record.rounds.last().is_none_or(|round| match round.pairing_of(player) {
            Some(it) => !self.record.is_settled(it) || it.winner() == Some(player),
            None => round.has(player),
        })
    }

    fn has_game_to_come(&self, player: Player) -> bool {
        let Record { format, rounds, .. } = &self.record;
        match format {
            Format::Swiss => rounds.len() < SWISS_ROUNDS,
            Format::RoundRobin => self.record.pairings_of(player).count() + 1 < self.habits.len(),
            Format::Knockout => self.survives(player) && rounds.len() < self.record.final_round(),
        }
    }

    /// Has people sit down at new boards, and meanwhile come and go.
    async fn meddle(&mut self) {
        // Who was out when a board was posted decides what kind of board it is.
        let (boards, was_out) = (self.fresh_boards(), self.record.is_out.clone());
        for player in self.record.players() {
            self.come_or_go(player).await;
        }
        if self.rng.u8(..12) == 0 {
            self.void_a_game().await;
            self.event.world.discord.quiet().await;
        }
        for board in boards {
            let players = self.pairing(&board).players;
            let mut comes = |player: Player| self.rng.f64() < self.habits[player];
            let sitting = match players.iter().position(|&it| was_out[it]) {
                Some(gone) => {
                    let player = players[1 - gone];
                    let is_new = !was_out[player] && !self.record.has_attended(player);
                    assert!(is_new, "{} is called to a walkover", NAMES[player]);
                    conduct::claim(&self.event, &board, player, comes(player)).await
                }
                None => {
                    let comes = board.seats().map(comes);
                    conduct::sit(&self.event, &board, comes, &mut self.rng).await
                }
            };
            self.story.push(sitting.story.clone());
            self.open.push((sitting, self.clock() + self.waits.0));
        }
    }

    async fn come_or_go(&mut self, player: Player) {
        let (name, dice) = (NAMES[player], self.rng.u8(..50));
        if !self.record.is_out[player] && self.has_game_to_come(player) && dice == 0 {
            self.story.push(format!("{name} leaves"));
            self.event.leave(player).await;
            self.record.is_out[player] = true;
        } else if self.record.is_out[player] && self.has_game_to_come(player) && dice < 20 {
            self.story.push(format!("{name} returns"));
            let person = &self.event.people[player];
            match self.event.reproaches(player).pop() {
                Some(told) => assert!(person.press(&told, "Join").await.only_for.is_some()),
                None => drop(person.press(&self.event.notice(), "Join").await),
            }
            self.record.is_out[player] = false;
        }
    }

    /// Voids one of the last few games, if there is one that a moderator can void.
    pub async fn void_a_game(&mut self) {
        let recent = self.closed.iter().rev().take(4).cloned();
        let Some((board, index)) = self.rng.choice(Vec::from_iter(recent)) else { return };
        let is_voided = self.event.void(&board).await;
        let pairing = self.pairing(&board);
        let (names, game) = (pairing.players.map(|it| NAMES[it]), &mut pairing.games[index]);
        assert!(is_voided || game.is_void || game.is_forfeit(), "a played game cannot be voided");
        if is_voided {
            game.is_void = true;
            let (game, round) = (index + 1, board.round);
            self.story.push(format!("game {game} of {names:?} in round {round} is voided"));
        }
    }

    /// Answers the calls that have come, and then waits for whatever is next.
    async fn pass_time(&mut self) {
        let now = self.clock();
        self.event.world.discord.quiet().await;
        for (sitting, due) in &mut self.open {
            if self.event.now(&sitting.board).content.contains("press **I am here**")
                && let Some(player) = sitting.latecomer.take()
            {
                self.event.press(player, &sitting.board, HERE).await;
            } else if *due <= now {
                *due = now + self.waits.1;
            }
        }
        self.event.world.discord.quiet().await;
        let has_news = self.open.iter().any(|(sitting, _)| sitting.has_ended(&self.event))
            || !self.fresh_boards().is_empty();
        let next = self.open.iter().map(|&(_, due)| due - now).min().filter(|_| !has_news);
        self.event.world.wait(next.unwrap_or(0)).await;
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n", self.story.join("\n  "));
        }
    }
}
