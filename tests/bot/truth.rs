//! What is true in one place is true in every other.

use serde_json::Value;

use crate::support::World;

#[tokio::test]
async fn a_voided_game_reads_the_same_everywhere() {
    let world = World::new().await;
    let (World { ada, obi, eze, .. }, moderator) = (&world, world.eze.as_moderator());
    let board = world.beat(ada, obi).await.says("Rated").clone();
    let later = world.beat(ada, eze).await;
    let before = ada.press(&board, "Replay").await;
    let list = moderator.run("/mancala-admin void player:Obi").await;
    let question = moderator.press(&list, "Void all of their results").await;
    moderator.press(&question, "Yes, void them all").await;

    world.discord.once(&later, "Ada: 1662").await;
    let board = world.discord.once(&board, "voided").await;
    let history = ada.run("/mancala history").await;
    let (game, replay) =
        (ada.pick(&history, "Voided against Obi").await, ada.press(&board, "Replay").await);
    assert_ne!(replay.attachments[0].bytes, before.attachments[0].bytes);
    for shown in [ada.press(&board, "Review").await, board, game, replay] {
        let text = &shown.says("A moderator voided").content;
        assert!(!["wins", "Rated"].iter().any(|it| text.contains(it)), "{shown:#?}");
    }
    ada.run("/mancala profile").await.says("won the latest game");
    let copy: Value =
        serde_json::from_slice(&obi.set("A copy of my data").await.attachments[0].bytes).unwrap();
    let game = &copy["servers"][0]["games"][0];
    assert_eq!((&game["voided"], &game["outcome"]), (&true.into(), &Value::Null));
}
