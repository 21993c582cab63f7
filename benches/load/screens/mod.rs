//! The CPU of every command, button and menu, on a bot that has just started, in clubs of three sizes.
//! The commands are those that the bot registers, and the rest are found on its answers.

mod control;
mod crawl;
mod saved;
mod scene;

use std::collections::BTreeSet;

use crawl::{Cost, Crawl};
use tokio::{runtime, task::spawn_blocking};

const MEMBERS: [u64; 3] = [500, 5_000, 50_000];
/// In the small club. The next may take twice as long.
const TARGET_MS: f64 = 20.0;

/// `AZIGO_SCREENS` keeps to the commands and messages whose names hold its words.
pub async fn run() {
    let only = std::env::var("AZIGO_SCREENS").unwrap_or_default();
    // A thread for each, since copying one's database would hold up the others' stand-ins.
    let crawling = MEMBERS.map(|members| {
        let (only, runtime) =
            (only.clone(), runtime::Builder::new_current_thread().enable_all().build());
        spawn_blocking(move || {
            let Crawl { costs, passed_over, .. } =
                runtime.unwrap().block_on(Crawl::of(members, &only));
            (costs, passed_over)
        })
    });
    let crawls = futures_util::future::try_join_all(crawling).await.unwrap();
    let (costs, passed_over) = &crawls[0];
    let mut lines = Vec::from_iter(costs.iter().map(|(shape, small)| {
        (small, Vec::from_iter(crawls.iter().map(|(costs, _)| costs.get(shape))))
    }));
    let worst =
        |costs: &[Option<&Cost>]| costs.iter().flatten().fold(0.0, |most, it| it.ms.max(most));
    lines.sort_by(|one, other| worst(&other.1).total_cmp(&worst(&one.1)));

    let (apart, usual): (Vec<_>, Vec<_>) = lines.iter().partition(|line| line.0.is_search_or_gif);
    for (title, lines) in [("screen", &usual), ("search or GIF", &apart)] {
        println!(
            "| {title} | {} | ratio |",
            MEMBERS.map(|it| format!("{it} members, ms")).join(" | ")
        );
        for (small, costs) in lines {
            let cells = costs.iter().map(|cost| cost.map_or("".into(), Cost::to_string));
            let ratio = costs[1].map_or(f64::NAN, |larger| larger.ms / small.ms);
            println!("| {} | {} | {ratio:.1} |", small.path, Vec::from_iter(cells).join(" | "));
        }
        println!();
    }
    for (size, limit) in [(0, TARGET_MS), (1, 2.0 * TARGET_MS), (2, 2.0 * TARGET_MS)] {
        let mut times = Vec::from_iter(usual.iter().filter_map(|line| Some(line.1[size]?.ms)));
        times.sort_by(f64::total_cmp);
        let over = times.iter().filter(|&&ms| ms >= limit).count();
        println!(
            "{} members: the median of {} screens is {:.1} ms, and {over} take {limit} ms or more",
            MEMBERS[size],
            times.len(),
            times[times.len() / 2]
        );
    }

    let was_met = |kind: &&str| costs.keys().any(|shape| shape.split(' ').next() == Some(kind));
    let kinds = azigo::bot::KINDS_OF_BUTTON.concat().into_iter().filter(|kind| !was_met(kind));
    let shapes = passed_over.iter().filter(|it| !costs.contains_key(*it)).map(String::as_str);
    println!(
        "Not reached: {}",
        Vec::from_iter(BTreeSet::from_iter(kinds.chain(shapes))).join("; ")
    );
}
