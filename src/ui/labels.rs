//! The words in a picture.

use crate::{
    common::{Voice, say},
    picture::{Label, Labels},
};

impl Voice {
    pub fn labels(&self) -> Labels {
        let voice = self.clone();
        Labels::new(move |label| voice.label(label))
    }

    fn label(&self, label: Label) -> String {
        match label {
            Label::ToMove => self.say("label-to-move"),
            Label::Won => self.say("label-won"),
            Label::Drew => self.say("label-drew"),
            Label::Folded => self.say("label-folded"),
            Label::OnTo(column) => say!(self, "label-on-to", bowl = column),
            Label::MovesLeft(moves) => say!(self, "label-moves-left", moves = moves),
            Label::Move { number, of, played } => {
                say!(self, "label-move", number = number, moves = of, played = played)
            }
            Label::Kazan => self.say("label-kazan"),
            Label::Wins(name) => say!(self, "label-wins", name = name),
            Label::Draw => self.say("label-draw"),
            Label::Tally => self.say("label-tally"),
            Label::SeedsLeft(seeds) => say!(self, "label-seeds-left", seeds = seeds),
            Label::CapturesNothing => self.say("label-captures-nothing"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::{BySeat, Game, Move},
        picture::{Name, Scene},
    };

    #[test]
    fn the_library_and_the_bot_label_a_picture_alike_in_english() {
        for (rules, moves) in [("azigo", "A T +3"), ("mancala bowls=2 seeds=1", "B A")] {
            let mut game = Game::new(rules.parse().unwrap());
            Move::parse_list(moves).unwrap().into_iter().for_each(|mv| game.play(mv).unwrap());
            let mut scene = Scene::of(&game, BySeat::from_fn(|_| Name::new("Ada", "")));
            let theirs = scene.replay(&game);
            scene.labels = Voice::english().labels();
            assert!(scene.replay(&game) == theirs, "{rules}");
        }
    }
}
