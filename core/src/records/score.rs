//! A game as it is written down, before the rules are applied: its tags, and its moves with what
//! is stated of each.

use std::iter::Peekable;

use super::{
    Fault, RecordError,
    notation::Notation,
    tokens::{Token, Tokens},
};
use crate::engine::{Game, Preset, Seat};

#[derive(Default)]
pub struct Score<'a> {
    pub tags: Vec<(String, String)>,
    /// Moves and their marks, each with the latest number before it.
    entries: Vec<(Token, &'a str, Option<usize>)>,
    number: Option<usize>,
    is_closed: bool,
}

/// The scores in a text.
pub struct Scores<'a>(Peekable<Tokens<'a>>);

impl<'a> Scores<'a> {
    pub fn of(text: &'a str) -> Scores<'a> {
        Scores(Tokens(text).peekable())
    }
}

impl<'a> Iterator for Scores<'a> {
    type Item = Result<Score<'a>, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut score = Score::default();
        while let Some(next) = self.0.next_if(|next| match next {
            Ok((token, _)) => !score.ends_before(token),
            Err(_) => !score.is_closed,
        }) {
            match next {
                Ok((token, text)) => score.add(token, text),
                Err(fault) => return Some(Err(fault.into())),
            }
        }
        (!score.is_empty()).then_some(Ok(score))
    }
}

impl<'a> Score<'a> {
    /// All of a text, as one game.
    pub fn whole(text: &'a str) -> Result<Score<'a>, Fault> {
        let mut score = Score::default();
        Tokens(text).try_for_each(|next| next.map(|(token, text)| score.add(token, text)))?;
        Ok(score)
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        let tag = self.tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name))?;
        Some(tag.1.trim()).filter(|value| !["", "?", "-"].contains(value))
    }

    /// The notation that its moves suggest, for a game that South begins.
    pub fn looks_like(&self) -> Notation {
        match self.entries.first() {
            Some((Token::Digits(..), ..)) => Notation::Numbers,
            _ if self.letters().count() > 1 && self.out_of_case(Seat::South).is_none() => {
                Notation::Oware
            }
            _ => Notation::Columns,
        }
    }

    /// Plays its moves, and returns how many came after the game's end, if any `may_play_on`.
    pub fn play(&self, game: &mut Game, may_play_on: bool) -> Result<usize, RecordError> {
        let (letters, has_reserve) = (self.notation(game)?, game.rules().has_reserve());
        let is_mark = |token: &Token| match token {
            Token::Plus(_) => !has_reserve,
            other => matches!(other, Token::Tuzdik | Token::Store(_)),
        };
        let mut played_on = 0;
        for (count, entry) in (1..).zip(self.entries.chunk_by(|_, next| is_mark(&next.0))) {
            let (token, _, number) = &entry[0];
            let at = |fault: Fault| {
                let text: String = entry.iter().map(|part| part.1).collect();
                let is_garbled = text.contains(char::REPLACEMENT_CHARACTER);
                if is_garbled { Fault::Encoding } else { fault }.at(number.unwrap_or(count), &text)
            };
            let mv = letters.read(game, token).map_err(at)?;
            if may_play_on && game.mover().is_none() {
                played_on += 1;
                continue;
            }
            super::notation::play(game, mv, entry.iter().map(|part| &part.0)).map_err(at)?;
        }
        Ok(played_on)
    }

    /// What letters mean in this game. In Oware, their case decides.
    fn notation(&self, game: &Game) -> Result<Notation, RecordError> {
        let Some(mover) = game.mover().filter(|_| game.rules().family() == Preset::Oware) else {
            return Ok(Notation::Columns);
        };
        let has = |case: fn(&char) -> bool| self.letters().any(|(letter, ..)| case(&letter));
        let is_mixed = has(char::is_ascii_uppercase) && has(char::is_ascii_lowercase);
        match self.out_of_case(mover) {
            None if is_mixed || !self.tags.is_empty() => Ok(Notation::Oware),
            Some((number, text)) if is_mixed => Err(Fault::UnclearCase.at(number, text)),
            _ => Ok(Notation::Columns),
        }
    }

    fn letters(&self) -> impl Iterator<Item = (char, &'a str, Option<usize>)> {
        self.entries.iter().filter_map(|&(ref token, text, number)| match *token {
            Token::Letter(letter) => Some((letter, text, number)),
            _ => None,
        })
    }

    /// The first letter whose case is not its mover's, with its number.
    fn out_of_case(&self, first: Seat) -> Option<(usize, &'a str)> {
        let movers = [first, first.other()].into_iter().cycle();
        (1..).zip(movers).zip(self.letters()).find_map(
            |((count, mover), (letter, text, number))| {
                (letter.is_ascii_uppercase() != (mover == Seat::South))
                    .then_some((number.unwrap_or(count), text))
            },
        )
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.entries.is_empty()
    }

    /// Whether a token belongs to the next game.
    fn ends_before(&self, token: &Token) -> bool {
        match token {
            Token::Outcome | Token::Count => false,
            Token::BlankLine => self.tags.is_empty() && self.number.is_none() && !self.is_empty(),
            _ if self.is_closed => true,
            Token::Tag(name, _) => {
                !self.entries.is_empty() || self.tags.first().is_some_and(|first| first.0 == *name)
            }
            Token::Number { number: 1, goes_on: false } => self.entries.len() > 1,
            _ => false,
        }
    }

    fn add(&mut self, token: Token, text: &'a str) {
        let follows_a_move = self.entries.last().is_some_and(|last| last.2 == self.number);
        match token {
            Token::Tag(name, value) => self.tags.push((name, value)),
            Token::Number { number, .. } => self.number = Some(number),
            Token::BlankLine => {}
            // `1. 43-98` is not a count, and must not be passed over as one.
            Token::Count if !follows_a_move && self.number.is_some() => {
                self.entries.push((Token::Stray, text, self.number))
            }
            Token::Outcome | Token::Count => self.is_closed = !self.is_empty(),
            _ => self.entries.push((token, text, self.number)),
        }
    }
}
