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

#[tokio::test]
async fn without_a_contact_every_name_is_made_up_even_one_that_was_shown_before() {
    let mut world = World::new().await;
    let both = pair(&world, "").await;
    let [one, other] = &both;
    let (eze, old_question) = (world.eze.clone(), world.eze.run("/mancala find").await);
    world.stop().await;
    world.start_with(world.config_without_contact()).await;
    lacks(&latest(&world, one, "More").await, &other.name);

    let question = eze.run("/mancala find").await;
    assert_eq!(
        question.says("Everyone in the pool").labels(),
        ["Yes, with a made-up name", "Cancel"]
    );
    let panel = eze.press(&old_question, "Yes").await;
    lacks(panel.says("Others see you as"), "Eze");
    assert!(panel.labels().iter().all(|label| !label.contains("name")), "{:?}", panel.labels());
    let found = find(one, "").await;
    lacks(found.says("You play"), "Eze");
    lacks(&found, &one.name);
    let menu = one.press(&latest(&world, one, "More").await, "More").await;
    one.press(&menu, "Report").await.says("never pair you two").says("given no contact");

    world.stop().await;
    world.start().await;
    find(other, "").await.says(&format!("see you as **{}**", other.name));
}

#[tokio::test]
async fn each_board_marks_its_readers_made_up_name() {
    let world = World::new().await;
    let mut own_names = Vec::new();
    for person in [&world.ada, &world.obi] {
        let panel =
            person.press(&person.run("/mancala find").await, "Yes, with a made-up name").await;
        let name = panel.content.rsplit("**").nth(1).unwrap();
        own_names.push((person, format!("**{name}** (you)")));
    }
    for (person, marked) in own_names {
        let board = latest(&world, person, "More").await;
        assert_eq!(board.says(&marked).content.matches("(you)").count(), 1);
    }
}
