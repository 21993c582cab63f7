//! The picture that a game ends on.

use azigo::{
    engine::{BySeat, Game, Move, Seat},
    picture::{Ending, Name, Scene, Status},
};

use crate::support::World;

/// What the library draws when the second player wins by resignation.
fn resigned(names: [&str; 2], moves: &str, tally: Option<BySeat<u16>>) -> Vec<u8> {
    let mut game = Game::new("mancala".parse().unwrap());
    Move::parse_list(moves).unwrap().into_iter().for_each(|mv| game.play(mv).unwrap());
    let [south, north] = names.map(|name| Name::new(name, ""));
    let (mut scene, mut ending) = (Scene::of(&game, BySeat { south, north }), Ending::of(&game));
    ending.tally = tally;
    (scene.status, scene.ending) = (Status::Won(Seat::North), Some(ending));
    scene.note = Some("by resignation".into());
    scene.png()
}

#[tokio::test]
async fn an_ending_shows_its_winner_and_true_counts_and_the_tally_from_the_second_game() {
    let (world, moves) = (World::new().await, "C F A A");
    let end = world.resign(&world.ada, &world.play(world.game("").await, moves).await).await;
    assert!(end.picture().starts_with("Top, Obi: A "), "{}", end.picture());
    assert!(end.attachments[0].bytes[..] == resigned(["Ada", "Obi"], moves, None));

    let offer = world.ada.press(&end, "Rematch").await;
    let board = world.play(world.obi.press(&offer, "Accept").await, moves).await;
    let (end, tally) = (world.resign(&world.obi, &board).await, BySeat { south: 2, north: 2 });
    assert!(end.attachments[0].bytes[..] == resigned(["Obi", "Ada"], moves, Some(tally)));
}
