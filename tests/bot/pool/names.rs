//! Which names a stranger sees.

use super::{OPENING, find, games, latest, pair, play, resign};
use crate::{
    privacy::forget,
    support::{HOUR, Message, World},
};

#[track_caller]
fn lacks(message: &Message, name: &str) {
    let files = message.attachments.iter().map(|file| String::from_utf8_lossy(&file.bytes));
    let texts = Vec::from_iter(files.filter(|text| !text.contains('\u{fffd}')));
    let all = format!("{} {:?} {:?} {texts:?}", message.content, message.rows, message.attachments);
    assert!(!all.contains(name), "{name} is in {all}");
}

#[tokio::test]
async fn report_hides_the_name_from_the_reporter_alone_and_ends_the_pairing() {
    for seat in [0, 1] {
        let world = World::new().await;
        let both = pair(&world, "").await;
        play(&world, &both, OPENING).await;
        let (reporter, reported) = (&both[seat], &both[1 - seat]);
        let (name, theirs) = (&reported.name, latest(&world, reported, "More").await);
        let menu = reporter.press(&latest(&world, reporter, "More").await, "More").await;
        for _ in 0..2 {
            lacks(reporter.press(&menu, "Report").await.whispers("hidden their name"), name);
        }
        world.wait(0).await;
        lacks(&latest(&world, reporter, "More").await, name);
        assert_eq!(world.discord.latest(&theirs), theirs);

        resign(&world, reported).await.says(name);
        let end = latest(&world, reporter, "Download").await;
        lacks(&end, name);
        for label in ["Replay", "Download"] {
            lacks(&reporter.press(&end, label).await, name);
        }
        lacks(reporter.run("/mancala history").await.says("The pool"), name);
        for person in [reporter, reported] {
            find(person, "").await.says("I found nobody yet");
        }
        lacks(reporter.run("/mancala leaderboard").await.says("1338"), name);
        reported.run("/mancala leaderboard").await.says(name);
        world.wait(HOUR).await;
        assert_eq!(games(&world).await, 1);

        let copy =
            reporter.press(&reporter.run("/mancala settings").await, "A copy of my data").await;
        let copy = String::from_utf8_lossy(&copy.attachments[0].bytes);
        assert!(copy.contains(r#""names_hidden_by_report": 1"#), "{copy}");
        forget(reporter).await;
        assert_eq!(world.number("SELECT COUNT(*) FROM players WHERE hidden_from <> '[]'").await, 0);
    }
}
