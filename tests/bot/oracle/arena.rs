//! Seeded arenas, whose points are counted here from the manual's words.

use fastrand::Rng;

use super::event::{Board, Event, HERE, NAMES};
use crate::support::MINUTE;

/// What the manual says that one player has.
#[derive(Clone, Copy, Default)]
struct Tally {
    points: usize,
    wins_running: usize,
    is_away: bool,
    last_met: Option<usize>,
}

impl Tally {
    fn gain(&mut self, points: usize, is_earned: bool) {
        self.points += if is_earned && self.wins_running >= 2 { 2 * points } else { points };
        self.wins_running =
            if points == 2 { self.wins_running + usize::from(is_earned) } else { 0 };
    }
}

/// Has each player take three turns.
async fn get_under_way(event: &Event, board: &Board) {
    for player in board.seats().repeat(3) {
        while let now = event.now(board)
            && now.content.contains(&format!("**{} to move", NAMES[player]))
        {
            event.press(player, board, now.open_bowls()[0]).await;
            event.world.discord.quiet().await;
        }
    }
}

async fn run(seed: u64) -> usize {
    let mut rng = Rng::with_seed(seed);
    let players = rng.usize(4..=7);
    let mut event = Event::start(players, "format:arena minutes:30 rules:oware pace:30+0").await;
    let (mut tallies, mut open) = (vec![Tally::default(); players], Vec::<Board>::new());
    let (mut seen, mut doubled) = (0, 0);
    for turn in 0..=14 {
        let fresh = event.boards().split_off(seen);
        let is_busy = |player, open: &[Board]| open.iter().any(|it| it.called.contains(&player));
        let free = |open: &[Board]| {
            (0..players).filter(|&it| !tallies[it].is_away && !is_busy(it, open)).count()
        };
        for board in &fresh {
            let [one, other] = board.seats();
            assert!([one, other].iter().all(|&it| !tallies[it].is_away && !is_busy(it, &open)));
            assert!(
                tallies[one].last_met != Some(other) || free(&open) == 2,
                "a rematch, seed {seed}"
            );
        }
        seen += fresh.len();
        open.extend(fresh);
        assert!(free(&open) < 2, "two are kept waiting, seed {seed}");
        if turn == 14 {
            break;
        } else if turn == 5 {
            event.world.stop().await;
            event.world.start().await;
        }
        let player = rng.usize(..players);
        if tallies[player].is_away || rng.u8(..6) == 0 {
            let label =
                if tallies[player].is_away { "Join" } else { ["Pause", "Leave"][rng.usize(..2)] };
            event.people[player].press(&event.notice(), label).await;
            tallies[player].is_away ^= true;
        } else if !open.is_empty() {
            // The lowest number always wins, so that there are streaks.
            let board = open.swap_remove(rng.usize(..open.len()));
            let [one, other] = board.seats();
            let (winner, loser, is_earned) = (one.min(other), one.max(other), rng.u8(..4) > 0);
            if is_earned {
                get_under_way(&event, &board).await;
            } else if winner == one {
                event.press(winner, &board, "A").await;
            } else {
                event.press(winner, &board, HERE).await;
            }
            event.world.discord.quiet().await;
            event.resign(loser, &board).await;
            doubled += usize::from(is_earned && tallies[winner].wins_running >= 2);
            for (player, met, points) in [(winner, loser, 2), (loser, winner, 0)] {
                tallies[player].gain(points, is_earned);
                tallies[player].last_met = Some(met);
            }
        }
        event.world.wait(0).await;
    }
    for board in &open {
        get_under_way(&event, board).await;
    }
    event.world.wait(25 * MINUTE).await;
    assert!(!event.is_over());
    event.world.wait(5 * MINUTE).await;
    event.notice().says("The time is up");
    let (heading, rows) = event.table().await;
    assert_eq!(heading, "Place,Name,Points,Wins,Draws,Note");
    for (own, row) in tallies.iter().zip(&rows) {
        let place = 1 + tallies.iter().filter(|other| other.points > own.points).count();
        let expected = ((own.points > 0).then_some(place), Some(own.points));
        assert_eq!((row[0].parse().ok(), row[2].parse().ok()), expected, "seed {seed}: {rows:?}");
    }
    let best = tallies.iter().map(|it| it.points).max();
    assert_eq!(
        event.crowned(),
        Vec::from_iter((0..players).filter(|&it| Some(tallies[it].points) == best))
    );
    doubled
}

#[tokio::test]
async fn an_arena_pairs_and_scores_as_the_oracle_does() {
    let doubled = futures_util::future::join_all((0..4).map(run)).await;
    assert!(doubled.iter().sum::<usize>() > 0, "nobody had a streak");
}

#[tokio::test]
async fn whoever_misses_a_first_move_is_paused_and_a_game_that_outlasts_the_arena_is_only_rated() {
    let event = Event::start(2, "format:arena minutes:10 rules:oware pace:30+0").await;
    let board = event.boards().remove(0);
    let [keen, away] = board.seats();
    event.press(keen, &board, "A").await;
    event.world.wait(3 * MINUTE).await;
    event.world.wait(0).await;
    assert_eq!(event.boards().len(), 1);
    event.status(keen).await.says("as soon as someone is free").button("Pause");
    event.people[away].press(&event.reproaches(away)[0], "Join").await;
    event.world.wait(0).await;
    let late = event.boards().remove(1);
    get_under_way(&event, &late).await;
    event.world.wait(7 * MINUTE).await;
    event.resign(keen, &late).await;
    event.world.wait(0).await;
    assert_eq!((event.crowned(), event.boards().len()), (vec![keen], 2));
    assert_eq!(event.table().await.1[away][2], "0");
    assert_eq!(event.world.number("SELECT COUNT(*) FROM results").await, 1);
    let pairings = event.people[away].press(&event.notice(), "Pairings").await;
    assert!(!pairings.says("not counted").says("forfeit").content.contains("0–0"), "{pairings:?}");
}

#[tokio::test]
async fn a_game_that_outlasts_the_arena_says_so_and_asks_nobody_to_come() {
    let event = Event::start(2, "format:arena minutes:1 rules:oware pace:30+0").await;
    let board = event.boards().remove(0);
    event.now(&board).button(HERE);
    event.world.wait(MINUTE).await;
    let late = event.world.discord.once(&board.message, "does not count in it").await;
    assert!(!late.content.contains(HERE) && !late.labels().contains(&HERE), "{late:?}");
    event.people[0].press(&event.notice(), "Pairings").await.says("not counted · ▶️");
    event.world.wait(2 * MINUTE).await;
    let over = event.now(&board);
    assert!(!over.says("does not count in it").content.contains("forfeit"), "{over:?}");
    over.button("Rematch");
}

#[tokio::test]
async fn options_that_do_not_suit_an_arena_are_refused() {
    let world = crate::support::World::new().await;
    for (options, cause) in [
        ("format:swiss minutes:10", "Only an arena"),
        ("format:arena pace:daily", "a quick `pace`"),
        ("format:arena games:2", "has no `rounds`, `games`"),
    ] {
        let line = format!("/mancala-admin tournament {options}");
        world.ada.as_moderator().run(&line).await.whispers(cause);
    }
}

#[tokio::test]
async fn two_who_meet_again_and_again_are_rated_no_more_often_than_friends() {
    let event = Event::start(2, "format:arena minutes:10 rules:oware pace:30+0").await;
    for game in 0..6 {
        let board = event.boards().remove(game);
        let [first, second] = board.seats();
        event.press(first, &board, "A").await;
        event.world.discord.quiet().await;
        event.resign(second, &board).await;
        event.world.wait(0).await;
    }
    assert_eq!(event.world.number("SELECT COUNT(*) FROM results").await, 5);
}
