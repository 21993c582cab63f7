//! From `/mancala challenge` to a board, or not.

use crate::support::{DAY, HOUR, Person, Room, World};

#[tokio::test]
async fn a_challenge_notifies_its_opponent_and_becomes_the_board() {
    let World { ada, obi, eze, .. } = &World::new().await;
    let challenge = ada.challenge(obi, "").await;
    assert_eq!(challenge.notified, [obi.id]);
    challenge.says("**Ada** challenges you to **Mancala**").says("Rated");

    eze.press(&challenge, "Accept").await.whispers("for someone else");
    eze.press(&challenge, "Decline").await.whispers("for someone else");
    ada.press(&challenge, "Accept").await.whispers("your own challenge").says("press Edit");
    obi.press(&challenge, "Edit").await.whispers("Only the challenger");

    let board = obi.press(&challenge, "Accept").await;
    assert_eq!(board.id, challenge.id);
    assert_eq!(board.open_bowls(), ["A", "B", "C", "D", "E", "F"]);
    board.says("bottom row, sowing rightwards").says("Rated");
    assert_eq!(
        obi.press(&challenge, "Accept").await.content,
        board.content,
        "a double tap redraws"
    );
}

#[tokio::test]
async fn an_open_challenge_goes_to_exactly_one_of_those_who_accept() {
    let world = World::new().await;
    let World { ada, obi, eze, .. } = &world;
    let challenge = ada.run("/mancala challenge").await;
    assert!(challenge.says("Anyone may accept").notified.is_empty());
    eze.press(&challenge, "Withdraw").await.whispers("Only the challenger");

    let (one, other) =
        tokio::join!(obi.press(&challenge, "Accept"), eze.press(&challenge, "Accept"));
    assert_eq!(one.picture(), other.picture());
    assert_eq!(world.number("SELECT COUNT(*) FROM games").await, 1);
}

#[tokio::test]
async fn a_challenge_can_be_declined_or_withdrawn() {
    let World { ada, obi, .. } = &World::new().await;
    let challenge = ada.challenge(obi, "").await;
    assert!(obi.press(&challenge, "Decline").await.says("**Obi** declined").rows.is_empty());
    obi.press(&challenge, "Accept").await.says("declined");
    ada.press(&ada.run("/mancala challenge").await, "Withdraw").await.says("**Ada** withdrew");
}

#[tokio::test]
async fn an_unanswered_challenge_lasts_as_long_as_one_of_its_moves() {
    let world = World::new().await;
    let challenge = world.ada.challenge(&world.obi, "").await;
    world.wait(7 * DAY - HOUR).await;
    assert_eq!(world.discord.latest(&challenge), challenge);
    world.wait(HOUR).await;
    assert_eq!(
        world.discord.once(&challenge, "lapsed").await.labels(),
        ["Find an opponent", "Play the computer"]
    );
    assert!(world.obi.press(&challenge, "Accept").await.attachments.is_empty());
}

#[tokio::test]
async fn challenging_oneself_or_a_bot_is_refused_with_a_way_on() {
    let World { ada, discord, .. } = &World::new().await;
    ada.challenge(ada, "").await.whispers("cannot challenge yourself");
    discord.state().accounts.insert(99, ("Other bot".into(), true));
    ada.run("/mancala challenge opponent:99").await.whispers("Name a person");
}

#[tokio::test]
async fn the_first_move_alternates_between_a_pair_whoever_challenges() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let mut firsts = Vec::new();
    for (challenger, opponent) in [(ada, obi), (ada, obi), (obi, ada), (obi, ada)] {
        firsts.push(
            world
                .mover(&opponent.press(&challenger.challenge(opponent, "").await, "Accept").await)
                .id,
        );
        world.game("").await;
        world.skip(DAY);
    }
    assert!(firsts.windows(2).all(|pair| pair[0] != pair[1]), "{firsts:?}");
}

#[tokio::test]
async fn the_first_move_of_a_new_pair_is_drawn() {
    let World { ada, discord, .. } = &World::new().await;
    let mut ada_first = 0;
    for id in 100..120 {
        let friend = Person::new(discord, id, "Friend");
        ada_first += usize::from(
            friend
                .press(&ada.challenge(&friend, "").await, "Accept")
                .await
                .content
                .contains("Ada to move"),
        );
    }
    assert!((4..=16).contains(&ada_first), "{ada_first} of 20");
}

#[tokio::test]
async fn an_unrated_game_says_why_on_the_challenge_and_the_board() {
    let world = World::new().await;
    let World { ada, obi, .. } = &world;
    let check = async |options, why| {
        let challenge = ada.challenge(obi, options).await;
        obi.press(challenge.says(why), "Accept").await.says(why).clone()
    };
    check("rated:false", "Unrated, by choice").await;
    check("first:opponent", "Unrated: the first mover was chosen").await.says("Obi to move");
    for _ in 0..5 {
        check("first:random", "Rated").await;
    }
    let sixth = check("", "first five rated games each day").await;
    assert!(!world.resign(obi, &sixth).await.content.contains("1500"));
    world.skip(DAY);
    check("", "Rated").await;
}

#[tokio::test]
async fn flooding_stops_at_a_limit_that_is_named() {
    let World { ada, obi, .. } = &World::new().await;
    for _ in 0..2 {
        let mut challenges = Vec::new();
        for _ in 0..25 {
            challenges.push(ada.challenge(obi, "").await);
        }
        ada.challenge(obi, "").await.whispers("25 open challenges");
        for challenge in &challenges {
            obi.press(challenge, "Accept").await.picture();
        }
    }
    ada.challenge(obi, "").await.whispers("50 open games");
    assert_eq!(ada.run("/mancala board").await.options().count(), 50);
    ada.at(Room::OTHER_SERVER).run("/mancala challenge").await.says("Anyone may accept");
}
