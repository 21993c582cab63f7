//! What two people do about a board, and what the rules make of that.

use fastrand::Rng;

use super::{
    event::{Board, Event, HERE, NAMES},
    rules::{Game, Outcome, Player},
};

/// A game whose players have made up their minds.
pub struct Sitting {
    pub board: Board,
    /// How it must end.
    pub game: Game,
    /// Those who let it be forfeited, and will be out for that.
    pub absent: Vec<Player>,
    /// Someone who comes only when called again.
    pub latecomer: Option<Player>,
    pub story: String,
}

impl Sitting {
    fn new(board: &Board, attended: &[Player], outcome: Outcome, story: String) -> Sitting {
        let game = Game { attended: attended.to_vec(), outcome, is_void: false };
        Sitting { board: board.clone(), game, absent: Vec::new(), latecomer: None, story }
    }

    fn missed_by(self, absent: &[Player]) -> Sitting {
        Sitting { absent: absent.to_vec(), ..self }
    }

    /// Whether the board shows that the game has ended as it must.
    pub fn has_ended(&self, event: &Event) -> bool {
        event.now(&self.board).content.contains(match self.game.outcome {
            Outcome::Won(_) => "resigned",
            Outcome::Drawn => "A draw",
            Outcome::Forfeit(Some(_)) => "forfeits this tournament game",
            Outcome::Forfeit(None) => "Neither player came",
        })
    }
}

/// A board between two who are in. `comes` says which of them mean to play, the first mover first.
pub async fn sit(event: &Event, board: &Board, comes: [bool; 2], rng: &mut Rng) -> Sitting {
    let both @ [first, second] = board.seats();
    let [one, other] = both.map(|player| NAMES[player]);
    let walkover = |winner, attended: &[Player], story| {
        let loser = if winner == first { second } else { first };
        Sitting::new(board, attended, Outcome::Forfeit(Some(winner)), story).missed_by(&[loser])
    };
    match (comes, rng.u8(..10)) {
        ([true, true], 0) => {
            event.press(second, board, HERE).await;
            event.press(first, board, "A").await;
            walkover(first, &both, format!("{one} moves; {other} is here, but never moves"))
        }
        ([true, true], 1 | 2) => {
            event.press(first, board, "A").await;
            let menu = event.press(second, board, "More").await;
            event.people[second].press(&menu, "Offer a draw").await;
            event.world.discord.once(&board.message, "offers a draw").await;
            event.press(first, board, "Accept draw").await;
            Sitting::new(board, &both, Outcome::Drawn, format!("{one} and {other} draw"))
        }
        ([true, true], 3..=5) => {
            event.press(first, board, "A").await;
            event.resign(second, board).await;
            Sitting::new(board, &both, Outcome::Won(first), format!("{one} beats {other}"))
        }
        ([true, true], _) => {
            if rng.bool() {
                event.press(second, board, HERE).await;
            } else {
                event.press(first, board, "A").await;
                event.world.discord.quiet().await;
                event.press(second, board, event.now(board).open_bowls()[0]).await;
            }
            event.resign(first, board).await;
            Sitting::new(board, &both, Outcome::Won(second), format!("{one} loses to {other}"))
        }
        ([true, false], 0..=2) => {
            event.resign(first, board).await;
            let story = format!("{one} resigns before {other} has come");
            Sitting::new(board, &[first], Outcome::Won(second), story)
        }
        ([true, false], _) => {
            event.press(first, board, "A").await;
            walkover(first, &[first], format!("{one} moves; {other} stays away"))
        }
        ([false, true], 0..=4) => {
            event.press(second, board, HERE).await;
            walkover(second, &[second], format!("{one} stays away; {other} is here"))
        }
        ([false, true], _) => {
            let story = format!("{one} stays away; {other} comes when called");
            Sitting { latecomer: Some(second), ..walkover(second, &[second], story) }
        }
        ([false, false], _) => {
            let story = format!("{one} and {other} stay away");
            Sitting::new(board, &[], Outcome::Forfeit(None), story).missed_by(&both)
        }
    }
}

/// A board that calls someone who has attended nothing to a game against someone who is out.
pub async fn claim(event: &Event, board: &Board, player: Player, comes: bool) -> Sitting {
    let name = NAMES[player];
    if comes {
        event.press(player, board, HERE).await;
        let story = format!("{name} comes for a walkover");
        Sitting::new(board, &[player], Outcome::Forfeit(Some(player)), story)
    } else {
        let story = format!("{name} does not come for a walkover");
        Sitting::new(board, &[], Outcome::Forfeit(None), story).missed_by(&[player])
    }
}
