//! Other people's moves, while a full arena starts and its boards go out at Discord's rate.

use std::time::{Duration, Instant};

use crate::{
    club::{Club, stop},
    hall::{in_turn, percentile},
    support::{Message, Person},
};

const PLAYERS: u64 = 256;

async fn timed(answer: impl Future<Output = Message>, says: &str) -> Duration {
    let began = Instant::now();
    answer.await.says(says);
    began.elapsed()
}

pub async fn run(club: &Club) {
    let (bot, discord) = (club.start(&[]).await, &club.world.discord);
    let host = club.world.eze.as_moderator();
    let notice = host.run("/mancala-admin tournament format:arena name:Full").await;
    let player = |number| Person::new(discord, 6_000_000 + number, &format!("Player {number}"));
    let mut figures = Vec::new();
    let playing = async {
        let join = |number| {
            let (player, notice) = (player(number), notice.clone());
            async move { timed(player.press(&notice, "Join"), "Players").await }
        };
        let joins = in_turn((0..PLAYERS).map(join), 4).await;
        figures.push(("Join: 99th percentile, ms", percentile(joins, 99)));

        let (question, began) = (host.press(&notice, "Start now").await, Instant::now());
        let start = timed(host.press(&question, "Yes, start it"), "has begun").await;
        figures.push(("starting it, ms", start.as_secs_f64() * 1000.0));
        let mut waiting = 0;
        for number in 0..PLAYERS {
            let told = player(number).run("/mancala tournament").await;
            waiting += u32::from(told.content.contains("waiting behind"));
        }
        figures.push(("told that they wait for a board", waiting.into()));
        for boards in 1..=PLAYERS as usize / 2 {
            let is_board =
                |it: &&Message| it.only_for.is_none() && it.content.contains("🏆 Full ·");
            discord
                .until("another board is posted", |state| {
                    state
                        .messages
                        .range(notice.id..)
                        .map(|it| it.1)
                        .filter(is_board)
                        .nth(boards - 1)
                        .map(drop)
                })
                .await;
        }
        figures.push(("until the last board, s", began.elapsed().as_secs_f64()));

        let more = host.press(&host.run("/mancala play").await, "More").await;
        let mut watches = Vec::new();
        for _ in 0..20 {
            watches.push(timed(host.press(&more, "Watch"), "Player").await);
        }
        figures.push(("Watch: median, ms", percentile(watches, 50)));
    };
    let moves = club.hall.during(100, playing).await;
    stop(bot).await;
    assert_eq!(discord.state().traffic.overruns, 0);
    figures.iter().for_each(|(name, figure)| println!("| {name} | {figure:.1} |"));
    println!("| {} other moves: 99th percentile, ms | {:.0} |", moves.len(), percentile(moves, 99));
}
